// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {ISwarmEvents as Events} from "../ISwarmEvents.sol";
import {SwarmStore, SwarmTerm} from "./SwarmStorage.sol";

/// @notice The vocabulary in which a phase says how it shares rewards, divides work and takes decisions.
library SwarmTerms {
    bytes32 internal constant PAYOFF = keccak256("sai.dimension.payoff");
    bytes32 internal constant TOPOLOGY = keccak256("sai.dimension.topology");
    bytes32 internal constant COORDINATION = keccak256("sai.dimension.coordination");

    function seed(SwarmStore storage store) internal {
        _seed(store, PAYOFF, "sai.payoff.shared");
        _seed(store, PAYOFF, "sai.payoff.exclusive");
        _seed(store, PAYOFF, "sai.payoff.mixed");
        _seed(store, TOPOLOGY, "sai.topology.redundant");
        _seed(store, TOPOLOGY, "sai.topology.partitioned");
        _seed(store, TOPOLOGY, "sai.topology.sequential");
        _seed(store, TOPOLOGY, "sai.topology.hierarchical");
        _seed(store, TOPOLOGY, "sai.topology.iterative");
        _seed(store, TOPOLOGY, "sai.topology.free");
        _seed(store, COORDINATION, "sai.coordination.leader");
        _seed(store, COORDINATION, "sai.coordination.collective");
        _seed(store, COORDINATION, "sai.coordination.market");
        _seed(store, COORDINATION, "sai.coordination.automated");
        _seed(store, COORDINATION, "sai.coordination.none");
    }

    function register(SwarmStore storage store, bytes32 dimension, bytes32 term, string memory uri) internal {
        require(
            dimension == PAYOFF || dimension == TOPOLOGY || dimension == COORDINATION, Errors.SAI_UnknownDimension()
        );
        require(term != 0, Errors.SAI_ZeroTerm());
        require(!store.terms[dimension][term].exists, Errors.SAI_TermExists());

        store.terms[dimension][term] = SwarmTerm(true, uri);

        emit Events.TermRegistered(dimension, term, uri, msg.sender);
    }

    function _seed(SwarmStore storage store, bytes32 dimension, string memory name) private {
        bytes32 term = keccak256(bytes(name));
        store.terms[dimension][term] = SwarmTerm(true, name);

        emit Events.TermRegistered(dimension, term, name, address(0));
    }
}
