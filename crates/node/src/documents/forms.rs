//! The documents whose hashes go on chain, as functions of the configuration.

use alloy::primitives::{Address, B256, U256, keccak256};
use foga_chain::standards::encoding::{account_ref, content_hash, native_asset, without_nulls};
use foga_chain::standards::wire::{Addr, Hex32};
use serde_json::{Map, Value, json};

use super::MCP_REVISION;
use crate::config::{Config, Link};

/// The domain of identifiers that have no public URL behind them.
pub const LOCAL_DOMAIN: &str = "foga.local";

/// Where a cell with a public URL serves its registration.
pub const REGISTRATION_PATH: &str = "/.well-known/agent-registration.json";

/// The last second of the year 9999. ERC-8434 wants every facet to end, but what a cell says of itself holds until it
/// publishes something else, and a nearer date would lapse while it runs unattended.
const UNTIL_REPLACED: u64 = 253_402_300_799;

/// Where a cell is reached.
pub struct Endpoints {
    pub mcp: Option<Link>,
    pub a2a: Option<Link>,
    pub web: Option<Link>,
}

impl Endpoints {
    pub fn of(config: &Config) -> Self {
        let (presence, base) = (&config.presence, config.runtime.http.public_url.as_ref());
        let under = |path| base.map(|base| base.join(path));
        Self {
            mcp: presence.endpoints.mcp.clone().or_else(|| under("/mcp")),
            a2a: presence.endpoints.a2a.clone().or_else(|| under("/a2a")),
            web: presence.endpoints.web.clone().or_else(|| presence.homepage.clone()).or_else(|| under("")),
        }
    }
}

/// Where the agent card is served: under the public URL, or else under the A2A endpoint.
fn card_url(config: &Config) -> Option<Link> {
    let base = config.runtime.http.public_url.as_ref().or(config.presence.endpoints.a2a.as_ref());
    base.map(|base| base.join("/.well-known/agent-card.json"))
}

/// A cell as its documents describe it.
pub struct Profile<'a> {
    pub config: &'a Config,
    pub chain_id: u64,
    pub account: Address,
    pub identity_registry: Address,
}

impl Profile<'_> {
    pub fn reference(&self) -> String {
        account_ref(self.chain_id, self.account)
    }

    /// The account as ERC-8434 writes it, with its checksum.
    fn aid(&self) -> String {
        format!("eip155:{}:{}", self.chain_id, self.account)
    }

    /// The ERC-8004 registration. Before the agent has an id, it names neither that nor the specification.
    pub fn registration(&self, agent: Option<U256>) -> Value {
        let Config { presence, identity, name, .. } = self.config;
        let (Endpoints { mcp, web, .. }, card) = (Endpoints::of(self.config), card_url(self.config));
        let service = |(name, endpoint, version): (&str, Option<Link>, Option<&str>)| {
            Some(without_nulls(json!({ "name": name, "endpoint": endpoint?, "version": version })))
        };
        let services = [("MCP", mcp, Some(MCP_REVISION)), ("A2A", card, Some("1.0")), ("web", web, None)];
        let registry = account_ref(self.chain_id, self.identity_registry);
        without_nulls(json!({
            "type": "https://eips.ethereum.org/EIPS/eip-8004#registration-v1",
            "name": presence.name,
            "description": presence.description,
            "image": presence.image,
            "services": services.into_iter().filter_map(service).collect::<Vec<_>>(),
            "registrations": agent.map(|agent| [json!({ "agentId": number(agent), "agentRegistry": registry })]),
            "x402Support": false,
            "active": true,
            "supportedTrust": ["reputation"],
            "x-foga": without_nulls(json!({
                "cell": name,
                "anchor": self.reference(),
                "binding": identity.binding_id,
                "specification": agent.and(identity.safety.spec_id),
            })),
        }))
    }

    /// The ERC-8434 document, whose first facet commits to `registration`.
    pub fn aid_document(&self, agent: U256, window: u64, registration: &Value, more_facets: Vec<Value>) -> Value {
        let (registry, agent) = (Addr(self.identity_registry), number(agent));
        let resolver =
            json!({ "kind": "erc8004-identity", "chainId": self.chain_id, "registry": registry, "agentId": agent });
        let mut facets = vec![self.own_facet("aid:core/identity/v1", registration, resolver)];
        facets.extend(more_facets);
        json!({
            "version": "aid-document/v1",
            "aid": self.aid(),
            "did": format!("did:aid:{}", self.aid()),
            "binding": { "registry": registry, "agentId": agent },
            "livenessWindow": window,
            "facets": facets,
        })
    }

    pub fn standing_facet(&self, registry: Address, level: u8, expires_at: u64, assertion: B256) -> Option<Value> {
        let standing = self.config.identity.standing.as_ref().filter(|_| level > 0)?;
        Some(json!({
            "facetType": "aid:core/kya/v1",
            "provenance": "ATTESTED",
            "issuer": format!("eip155:{}:{}", self.chain_id, standing.issuers.first()?.0),
            // In ERC-8419, zero means that an assertion never expires.
            "validUntil": if expires_at == 0 { UNTIL_REPLACED } else { expires_at.min(UNTIL_REPLACED) },
            "digest": Hex32(assertion),
            "access": { "mode": "PUBLIC" },
            "resolver": {
                "kind": "erc8419-assertion",
                "chainId": self.chain_id,
                "registry": Addr(registry),
                "schemeId": standing.scheme_id,
                "issuers": standing.issuers,
                "assertionId": Hex32(assertion),
                "level": level,
            },
        }))
    }

    pub fn skills_facet(&self, token: Address) -> Option<Value> {
        let skills = &self.config.skills;
        let mut content = Map::new();
        for (name, held) in &skills.held {
            let offered = skills.offers(name);
            let entry = json!({ "tokenId": held.token_id, "packageHash": held.package_hash, "offered": offered });
            content.insert(name.clone(), entry);
        }
        let ids: Vec<_> = skills.held.values().map(|held| held.token_id).collect();
        let resolver = json!({ "kind": "erc8338", "chainId": self.chain_id, "registry": Addr(token), "tokenIds": ids });
        (!ids.is_empty()).then(|| self.own_facet("aid:skills/erc8338/v1", &content.into(), resolver))
    }

    fn own_facet(&self, kind: &str, content: &Value, resolver: Value) -> Value {
        json!({
            "facetType": kind,
            "provenance": "SELF",
            "issuer": self.aid(),
            "validUntil": UNTIL_REPLACED,
            "digest": Hex32(content_hash(content)),
            "access": { "mode": "PUBLIC" },
            "resolver": resolver,
        })
    }

    /// The ERC-8444 descriptor of the cell.
    pub fn agent_descriptor(&self, agent: U256) -> Value {
        let Config { presence, skills, runtime, name, .. } = self.config;
        let domain = runtime.http.public_url.as_ref().and_then(Link::host).unwrap_or(LOCAL_DOMAIN.into());
        let mut capabilities = vec!["erc8414:fulfiller".to_owned(), "erc8338:holder".to_owned()];
        capabilities.extend(skills.on_offer().map(|(name, _)| format!("erc8338:{name}")));
        let registry = account_ref(self.chain_id, self.identity_registry);
        let (card, base) = (card_url(self.config), runtime.http.public_url.as_ref());
        let members = without_nulls(json!({
            "type": if card.is_some() { "application/a2a-agent-card+json" } else { "application/json" },
            "displayName": presence.name,
            "description": presence.description,
            // An entry has a URL or else its payload, which for a cell without a card is the way to its registration.
            "url": card,
            "data": card.is_none().then(|| json!({ "agentRegistry": registry, "agentId": number(agent) })),
            "tags": ["foga", "cell"],
            "capabilities": capabilities,
            "value:kind": "agent",
            "value:registration": base.map(|base| base.join(REGISTRATION_PATH)),
        }));
        self.descriptor(&domain, &format!("agents:cell-{}", name.0.to_lowercase()), members)
    }

    /// An ERC-8444 descriptor that the cell controls, with the members that all of them share.
    pub fn descriptor(&self, domain: &str, name: &str, members: Value) -> Value {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
        let domain = Some(domain).filter(|domain| domain.chars().all(is_plain)).unwrap_or(LOCAL_DOMAIN);
        let segments = name.splitn(2, ':').map(|segment| segment.replace(|c| !is_plain(c) && c != '_', "-"));
        let name = Vec::from_iter(segments).join(":");
        let mut descriptor = json!({
            "@context": [
                "https://agenticresourcediscovery.org/context/v1",
                { "value": "https://eips.ethereum.org/assets/eip-8444/ns#" },
            ],
            "identifier": format!("urn:air:{domain}:{name}"),
            "version": "1",
            "trustManifest": { "identity": domain },
            "value:controller": format!("did:pkh:{}", self.reference()),
        });
        if let (Value::Object(descriptor), Value::Object(members)) = (&mut descriptor, members) {
            descriptor.extend(members);
        }
        descriptor
    }

    /// The ERC-8454 unit that is the cell: its account, its balance and what flows in and out.
    pub fn cell_unit(&self) -> Value {
        let (presence, own) = (&self.config.presence, self.reference());
        let element = |kind: &str| Hex32(keccak256(format!("{kind}:{own}")));
        let summary = Some(presence.description.0.as_str()).filter(|text| !text.is_empty());
        self.unit(
            json!({
                "name": presence.name,
                "summary": summary.unwrap_or("An agent that works and trades from one account"),
                "tags": ["foga", "cell"],
            }),
            json!([
                { "kind": "agent", "ref": own, "label": format!("{} (cell account)", presence.name) },
                { "kind": "financial-position", "ref": own, "label": "cell account balance" },
            ]),
            json!([
                owns(element("agent"), "erc8434:anchor"),
                {
                    "type": "holds",
                    "from": "unit",
                    "to": element("financial-position"),
                    "quantity": { "amount": "0", "unit": "ETH" },
                    "scope": "the ether in the account",
                },
            ]),
            json!([
                deliverable_port("deliverable-out", "work that an ERC-8414 tender accepted"),
                self.funds_port("funds-in", "in", "what tenders and clients pay"),
                self.funds_port("funds-out", "out", "what the cell pays for gas and for others' work"),
            ]),
        )
    }

    /// The ERC-8454 unit that is one of the cell's skill tokens.
    pub fn skill_unit(&self, name: &str, summary: &str, token: Address, id: U256) -> Value {
        let reference = format!("eip155:{}/erc721:{token:#x}/{id}", self.chain_id);
        self.unit(
            json!({ "name": name, "summary": summary, "tags": ["foga", "skill", "source"] }),
            json!([{ "kind": "skill", "ref": reference, "label": name }]),
            json!([owns(Hex32(keccak256(format!("skill:{reference}"))), "erc8338:owner")]),
            json!([
                deliverable_port("calls-out", "runs of the skill"),
                self.funds_port("fees-in", "in", "what runs of the skill earn"),
            ]),
        )
    }

    fn unit(&self, unit: Value, elements: Value, relations: Value, ports: Value) -> Value {
        json!({
            "auf": "1.0",
            "kind": "unit-definition",
            "unit": unit,
            "elements": elements,
            "relations": relations,
            "ports": ports,
            "authorities": { "definitionController": self.reference(), "settlementAccounts": [self.reference()] },
        })
    }

    fn funds_port(&self, id: &str, direction: &str, conditions: &str) -> Value {
        json!({
            "id": id,
            "direction": direction,
            "class": "funds",
            "template": format!("auf:port:funds-{direction}@1"),
            "asset": native_asset(self.chain_id),
            "account": self.reference(),
            "conditions": conditions,
        })
    }
}

fn owns(element: Hex32, basis: &str) -> Value {
    json!({ "type": "owns", "from": "unit", "to": element, "exclusive": true, "share": "1", "basis": [basis] })
}

fn deliverable_port(id: &str, conditions: &str) -> Value {
    json!({
        "id": id,
        "direction": "out",
        "class": "deliverable",
        "template": "auf:port:deliverable-out@1",
        "conditions": conditions,
    })
}

/// An id as the JSON number that ERC-8004 asks for, or as its digits if a number would be rounded.
fn number(id: U256) -> Value {
    let exact = u64::try_from(id).ok().filter(|id| *id <= foga_chain::standards::wire::MAX_SAFE);
    exact.map_or_else(|| id.to_string().into(), Value::from)
}

#[cfg(test)]
mod tests {
    use alloy::primitives::{address, b256};
    use foga_chain::standards::erc8444::descriptor_hash;
    use foga_chain::standards::wire::Text;

    use super::*;
    use crate::config::Identity;

    fn newborn() -> Config {
        let role = Addr(Address::ZERO);
        let mut config = Config::new(Text("D".into()), "w".into(), "s".into(), Identity::new(role, role, role));
        config.presence.description = Text("Loop D: a cell born for one unscripted run".into());
        config.identity.binding_id =
            Some(Hex32(b256!("0xf35b3ca981d3a10f139bf1d2959b480d0420450a8de8da430a90a4cbb2d484a1")));
        config
    }

    fn profile(config: &Config) -> Profile<'_> {
        Profile {
            config,
            chain_id: 31337,
            account: address!("0xA3DA614f5C9E7Ad1Ac53e6503956331E95F5bc05"),
            identity_registry: address!("0x5FbDB2315678afecb367f032d93F642f64180aa3"),
        }
    }

    #[test]
    fn a_newborn_cells_registration_hashes_as_it_does_for_foga() {
        assert_eq!(
            content_hash(&profile(&newborn()).registration(None)),
            b256!("0x5c7e86afc929066fc26edfe7ac030c9231a2d84fc04e3c32378d7e3a06e20c99")
        );
    }

    #[test]
    fn its_descriptor_differs_from_fogas_only_where_that_departs_from_the_standard() {
        let mut fogas = profile(&newborn()).agent_descriptor(U256::ONE);
        let data = fogas.as_object_mut().unwrap().remove("data").unwrap();
        fogas["value:registration"] = json!({ "registry": data["agentRegistry"], "agentId": "1" });
        (fogas["url"], fogas["type"]) = ("".into(), "application/a2a-agent-card+json".into());
        assert_eq!(
            descriptor_hash(&fogas),
            b256!("0x22795544e2056c83473227931082621129931f96d0caf620dc146d2c66ae5019")
        );
    }

    #[test]
    fn any_name_and_host_give_an_identifier_that_ard_takes() {
        let descriptor = profile(&newborn()).descriptor("[::1]", "skills:a b:é_1", json!({}));
        assert_eq!(descriptor["identifier"], "urn:air:foga.local:skills:a-b--_1");
    }

    #[test]
    fn its_aid_document_differs_from_fogas_only_where_that_departs_from_the_standard() {
        let config = newborn();
        let profile = profile(&config);
        let ours = profile.aid_document(U256::ONE, 7_776_000, &profile.registration(None), Vec::new());
        assert_eq!(ours["aid"], "eip155:31337:0xA3DA614f5C9E7Ad1Ac53e6503956331E95F5bc05");
        let fogas = ours.to_string().replace(&profile.aid(), &profile.reference()).replace("253402300799", "0");
        assert_eq!(
            content_hash(&serde_json::from_str(&fogas).unwrap()),
            b256!("0xc85f44770602a49b090f0f4f27de7f02669b4e7b4286be21a183f98197d75c85")
        );
    }

    #[test]
    fn without_a_public_url_the_registration_finds_the_card_under_the_endpoint() {
        let mut config = newborn();
        config.presence.endpoints.a2a = Some("https://cell.example/a2a/".to_owned().try_into().unwrap());
        let service = &profile(&config).registration(None)["services"][0];
        assert_eq!(service["endpoint"], "https://cell.example/a2a/.well-known/agent-card.json");
    }
}
