//! What a report is about, and what it has shown of that.

use alloy::primitives::B256;

use super::Report;
use crate::doctor::{Conformance, Score};
use crate::evidence::Contract;

/// A sentence names this many contracts of one standard.
const MOST_NAMED: usize = 3;

impl Report<'_> {
    /// The lines that open it.
    pub(super) fn subject(&self) -> Vec<String> {
        let subject = &self.assessment.subject;
        let node = subject.node.iter().map(|node| {
            let url = node.url.as_ref().map_or("a node".to_owned(), |url| format!("the node at {url}"));
            let account =
                node.account.map_or("which names no account".to_owned(), |it| format!("with the account {it}"));
            format!("Subject: {url}, {account}")
        });
        let contracts = subject.contracts.iter().map(|contract| {
            let Contract { role, name, address, code_hash, implementation, as_forked } = contract;
            let source = match as_forked {
                Some(true) => ", as the forked block has it",
                Some(false) => ", which the run deployed or prepared",
                None => "",
            };
            let code = code_hash.map_or("unknown".to_owned(), |hash| hash.to_string());
            let behind = implementation.map(|it| format!(", a proxy for {}, code {}", it.address, it.code_hash));
            format!("Subject: {role} is {name} at {address}, code {code}{}{source}", behind.unwrap_or_default())
        });
        match Vec::from_iter(node.chain(contracts)) {
            _ if let Some(document) = &subject.document => vec![format!("Subject: {document}")],
            _ if self.assessment.tested.is_empty() => vec!["Subject: none was tested".to_owned()],
            _ if subject.builtin => vec!["Subject: the built-in contracts and node".to_owned()],
            none if none.is_empty() => vec!["Subject: your contracts, none of which was deployed".to_owned()],
            lines => lines,
        }
    }

    /// A sentence for each standard that the subject has a part in.
    pub(super) fn shown(&self) -> Vec<String> {
        let judged = self.scores.iter().filter(|score| score.judgment.conformance != Conformance::NotTested);
        if !self.assessment.subject.builtin {
            return judged.map(|score| self.sentence(score)).collect();
        }
        let groups =
            [Conformance::Conformant, Conformance::NonConformant, Conformance::Partial].into_iter().filter_map(|it| {
                let members = Vec::from_iter(judged.clone().filter(|score| score.judgment.conformance == it));
                let remedy = match &members[..] {
                    [only] => only.judgment.remedy.as_ref().map(|how| format!("; to complete it, {how}")),
                    _ => (it == Conformance::Partial)
                        .then(|| "; their own suites, run whole, would complete them".to_owned()),
                };
                let ids = Vec::from_iter(members.iter().map(|score| score.id.as_str())).join(", ");
                (!members.is_empty()).then(|| format!("{ids}: {it} (built in){}.", remedy.unwrap_or_default()))
            });
        groups.collect()
    }

    fn sentence(&self, Score { id, judgment, .. }: &Score) -> String {
        let named = judgment.contracts.iter().take(MOST_NAMED).map(|contract| {
            let (own, behind) = contract.code();
            let name = contract.name.rsplit(':').next().unwrap_or_default();
            behind.or(own).map_or(name.to_owned(), |hash| format!("{name}, {}", short(hash)))
        });
        let more = judgment
            .contracts
            .len()
            .checked_sub(MOST_NAMED)
            .filter(|more| *more > 0)
            .map(|more| format!("{more} more"));
        let cell = self.assessment.subject.node.as_ref().and_then(|node| node.account).map(|it| format!("cell {it}"));
        let own = judgment.is_by_own_suite.then(|| "by your own requirements".to_owned());
        let kind =
            self.assessment.subject.document.as_ref().and_then(|it| it.kind.as_ref()).map(|it| format!("this {it}"));
        let of = Vec::from_iter(named.chain(more).chain(cell).chain(own).chain(kind)).join("; ");
        let pieces = [
            Some(format!("{id}: {}", judgment.conformance)),
            (judgment.is_of_parts && !judgment.parts.is_empty())
                .then(|| format!(" as its {}", judgment.parts.join(" and "))),
            (!of.is_empty()).then(|| format!(" ({of})")),
            judgment.remedy.as_ref().map(|how| format!("; to complete it, {how}")),
        ];
        pieces.into_iter().flatten().collect::<String>() + "."
    }
}

fn short(hash: B256) -> String {
    format!("{}…", &hash.to_string()[..10])
}
