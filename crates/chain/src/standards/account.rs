//! The cell account.

alloy::sol! {
    interface ICellAccount {
        struct Intervener {
            address account;
            uint8 rights;
        }
        struct Clause {
            address specRegistry;
            bytes32 specId;
            uint32[] versions;
            address adopter;
            bytes32 subjectKey;
            bytes32 scopeKey;
            uint16 enforcement;
            Intervener[] interveners;
        }
        struct RequirementSet {
            uint8 combinator;
            uint16 k;
            Clause[] clauses;
        }
        struct BindingInput {
            bytes32 subjectKey;
            bytes32 scopeKey;
            address specRegistry;
            bytes32 specId;
            uint32 version;
            bytes32 contentHash;
            bytes32 paramsHash;
            string paramsLocator;
            bytes32 authorityRef;
            uint16 enforcement;
            uint64 validFrom;
            uint64 validUntil;
            bytes32 parentBindingId;
            bytes32 salt;
            Intervener[] interveners;
        }

        event Executed(
            address indexed caller, address indexed target, uint256 value, bytes4 selector, bool underDerisk
        );
        event BindingAdopted(bytes32 indexed bindingId, uint256 clauseIndex);

        function execute(address target, uint256 value, bytes data) external returns (bytes);
        function sweep(address token, uint256 amount) external;
        function setOperator(address operator, uint64 validUntil, uint128 dailyValueCap) external;
        function setOperatorAllowedBatch(address[] targets, bytes4[] selectors, bool allowed) external;
        function setAIDRegistry(address registry) external;
        function setDeriskAllowed(address target, bytes4 selector, bool allowed) external;
        function setCommitmentClass(address target, bytes4 selector, bool required) external;
        function presentBindings(bytes32[] bindingIds) external;
        function adoptBinding(BindingInput input, uint256 clauseIndex) external returns (bytes32);

        function ACCOUNT_VERSION() external view returns (uint8);
        function owner() external view returns (address);
        function operator() external view returns (address);
        function guardian() external view returns (address);
        function operatorValidUntil() external view returns (uint64);
        function operatorDailyValueCap() external view returns (uint128);
        function spentToday() external view returns (uint64 day, uint128 spent);
        function operatorAllowed(address target, bytes4 selector) external view returns (bool);
        function deriskAllowed(address target, bytes4 selector) external view returns (bool);
        function requirement() external view returns (RequirementSet);
        function presentedBindings() external view returns (bytes32[]);
        function status() external view returns (uint8 verdict, uint8[] reasons, uint8[] restrictions);
    }
}

/// The account's name in the bundle.
pub const CONTRACT: &str = "FogaCellAccount";

/// The first revision that confines its operator to an allow-list.
pub const REVISION: u8 = 2;
