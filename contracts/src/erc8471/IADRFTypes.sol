// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title The vocabulary of ERC-8471
/// @dev An interface, so that inheriting it brings the names into scope without clashing with another standard's.
interface IADRFTypes {
    enum QuestionType {
        FORMAL,
        EVIDENCED,
        JUDGED
    }

    enum Value {
        UNDETERMINED,
        TRUE,
        FALSE
    }

    enum AcceptanceMode {
        PRE_COMMIT,
        POST_DISPUTE
    }

    enum EffectClass {
        Advisory,
        Binding
    }

    enum EffectCategory {
        SUBSTANTIVE,
        PROCEDURAL_ECONOMIC
    }

    enum OnUndetermined {
        NOT_SUSTAINED,
        NO_DECISION
    }

    enum StandingMode {
        PARTIES,
        BENEFICIARIES,
        OPEN
    }

    enum SilenceRule {
        NONE,
        SUSTAIN,
        NOT_SUSTAIN
    }

    enum ReviewMode {
        PRESERVE_UNLESS_OVERTURNED,
        REQUIRE_FRESH_DECISION
    }

    enum ProcedureState {
        None,
        Filed,
        Admitted,
        Provisional,
        Final,
        NotAdmitted,
        Withdrawn,
        Expired
    }

    enum SubstantiveResult {
        None,
        Sustained,
        NotSustained,
        NoDecision
    }

    enum Reason {
        NONE,
        MISSING_ELEMENT,
        NO_BINDING_AUTHORITY,
        CLOCK_INCOMPATIBLE,
        DUPLICATE,
        PREMISE_NOT_ESTABLISHED,
        METHOD_UNDETERMINED,
        BURDEN_NOT_MET,
        TIMEOUT,
        REVIEW_LAPSED,
        ACCEPTANCE_LAPSED,
        SILENCE,
        PROCEDURE_FAILURE
    }

    enum EnactmentStatus {
        NotRequested,
        Pending,
        Enacted,
        Failed,
        Unknown
    }

    /// @notice The thing in dispute, at one version.
    struct ObjectRef {
        uint256 chainId;
        address target;
        uint256 id;
        bytes32 versionHash;
    }

    /// @notice Which contract answers one type of question about one kind of obligation.
    /// @param obligationKind 1 result, 2 process, 3 limit, 4 statistical; 0 matches any.
    struct MethodBinding {
        uint8 obligationKind;
        QuestionType qType;
        address method;
        bytes32 params;
        OnUndetermined onUndetermined;
    }

    struct Effect {
        bytes32 id;
        EffectCategory category;
    }

    /// @notice A policy's timetable, in seconds.
    /// @param reviewTypes Bits: fact 1, evidence 2, rule application 4, conflict 8, procedure 16.
    struct Track {
        uint64 filingWindow;
        uint64 acceptanceWindow;
        uint64 evidenceWindow;
        uint64 decisionWindow;
        uint64 reviewWindow;
        uint32 maxReviews;
        uint8 reviewTypes;
        ReviewMode reviewMode;
        uint64 maxTotalDuration;
        uint64 enactmentMargin;
        bool optimistic;
        uint64 answerWindow;
        SilenceRule silenceRule;
    }

    struct PolicySpec {
        bytes32 family;
        uint32 version;
        bytes32 previous;
        address updateAuthority;
        bytes32 objectKind;
        MethodBinding[] methods;
        Effect[] effects;
        Track track;
        StandingMode standing;
        bytes32 resultProfile;
        bytes32 economicDeclaration;
        bytes32 descriptorHash;
    }

    /// @param scopeKey The key of the one object covered; zero covers all of the source's.
    /// @param validUntil The last second for filing; zero never expires.
    struct BindingInput {
        bytes32 policyId;
        bytes32 scopeKey;
        AcceptanceMode mode;
        bytes32[] authorizedEffects;
        address[] executors;
        address[] beneficiaries;
        bool openChallenge;
        bool downgradeOnClock;
        uint64 validUntil;
        bytes32 termsHash;
    }

    struct Binding {
        address source;
        bytes32 policyId;
        bytes32 scopeKey;
        AcceptanceMode mode;
        bool openChallenge;
        bool hasBeneficiaries;
        bool downgradeOnClock;
        bool revoked;
        uint64 validUntil;
        uint64 createdAt;
        bytes32 termsHash;
    }

    /// @notice What a source attests about an event.
    /// @param adoptionDeadline Until when the source can still enact a ruling; zero for no limit.
    struct EventInfo {
        bool known;
        uint64 eventAt;
        uint64 adoptionDeadline;
        bytes32 obligationRef;
        bytes32 normRef;
        uint64 normDeclaredAt;
        uint8 obligationKind;
    }

    /// @param dependsOn The premises, each of which has to be found to have its `requiredValues` entry.
    struct SubQuestionInput {
        bytes32 proposition;
        QuestionType qType;
        uint8 obligationKind;
        bytes32 inputsHash;
        uint32[] dependsOn;
        Value[] requiredValues;
    }

    /// @param decisive The sub-question that decides the claim.
    /// @param supportsWhen The value of that sub-question which sustains the claim.
    struct ClaimInput {
        ObjectRef object;
        bytes32 eventRef;
        bytes32 proposition;
        bytes32 normRef;
        bytes32 clause;
        uint8 obligationKind;
        address respondent;
        bytes32 actorRef;
        bytes32[] requestedEffects;
        bytes32 effectOnSustained;
        bytes32 effectOnNotSustained;
        bytes32 fallbackRef;
        bytes32 evidenceScopeHash;
        bytes32 documentHash;
        uint32 decisive;
        Value supportsWhen;
        SubQuestionInput[] subQuestions;
    }

    /// @param handle What the judgment method calls this question, once it is opened.
    struct SubQuestion {
        bytes32 proposition;
        QuestionType qType;
        uint8 obligationKind;
        bytes32 inputsHash;
        address method;
        bytes32 params;
        OnUndetermined onUndetermined;
        uint32[] dependsOn;
        Value[] requiredValues;
        bytes32 handle;
    }

    /// @notice Where a judged finding was decided.
    struct JudgmentSource {
        address registry;
        bytes32 issueId;
        bytes32 policyId;
        uint32 sourceRound;
        uint32 roundCount;
        bool adoptedFromEarlierRound;
        uint8 reason;
    }

    /// @param supportKinds Bits: signed 1, computed 2, evidenced 4, judged 8.
    struct Finding {
        bool resolved;
        Value value;
        uint8 supportKinds;
        bytes32 resultHash;
        address acceptedBy;
        Reason reason;
        uint32 round;
        uint64 at;
        JudgmentSource source;
    }

    struct RoundRecord {
        SubstantiveResult result;
        Reason reason;
        uint64 at;
        bool bySilence;
        uint8 supportKinds;
        Value decisiveValue;
        JudgmentSource judgment;
    }

    struct CaseHeader {
        bytes32 policyId;
        bytes32 bindingId;
        address source;
        EffectClass effectClass;
        ProcedureState state;
        address claimant;
        address respondent;
        bytes32 actorRef;
        ObjectRef object;
        bytes32 eventRef;
        bytes32 proposition;
        bytes32 normRef;
        bytes32 clause;
        uint8 obligationKind;
        bytes32 obligationRef;
        bytes32 exclusivityKey;
        bytes32 effectOnSustained;
        bytes32 effectOnNotSustained;
        bytes32 fallbackRef;
        bytes32 evidenceScopeHash;
        bytes32 documentHash;
        uint32 decisive;
        Value supportsWhen;
        uint32 subQuestionCount;
    }

    struct CaseClock {
        uint64 eventAt;
        uint64 filedAt;
        uint64 admittedAt;
        uint64 evidenceCloseAt;
        uint64 decisionDeadline;
        uint64 hardDeadline;
        uint64 reviewOpenUntil;
        uint64 answerDeadline;
        bool answered;
        uint32 roundCount;
        uint32 reviewsUsed;
    }

    /// @param reason Why the result is what it is.
    /// @param closure Why the case closed when it did.
    struct Ruling {
        ProcedureState state;
        SubstantiveResult result;
        EffectClass effectClass;
        Reason reason;
        Reason closure;
        uint64 decidedAt;
        uint64 finalAt;
        uint32 roundCount;
        uint32 sourceRound;
        bool adoptedFromEarlierRound;
        bool bySilence;
        uint8 supportKinds;
        bytes32 allowedEffect;
        bytes32 fallbackRef;
        bytes32 policyId;
        bytes32 bindingId;
        address source;
        bytes32 proposition;
        JudgmentSource judgment;
    }

    struct Enactment {
        EnactmentStatus status;
        address reporter;
        bytes32 ref;
        uint64 at;
    }
}
