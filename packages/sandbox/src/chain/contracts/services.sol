// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

/// Answers as a Chainlink feed does. With no time set, the answer is always as fresh as the block.
contract Feed {
    uint8 public constant decimals = 8;
    int256 private answer;
    uint256 private time;

    constructor(int256 answer_) {
        answer = answer_;
    }

    function set(int256 answer_, uint256 time_) external {
        (answer, time) = (answer_, time_);
    }

    function latestAnswer() external view returns (int256) {
        return answer;
    }

    function latestRoundData() external view returns (uint80, int256, uint256, uint256, uint80) {
        uint256 updatedAt = time == 0 ? block.timestamp : time;
        return (1, answer, updatedAt, updatedAt, 1);
    }
}

/// The part of Multicall3's interface that clients read through.
contract Multicall {
    struct Call {
        address target;
        bool allowFailure;
        bytes data;
    }

    struct Result {
        bool success;
        bytes data;
    }

    function aggregate3(Call[] calldata calls) external payable returns (Result[] memory results) {
        results = new Result[](calls.length);
        for (uint256 i; i < calls.length; i++) {
            (results[i].success, results[i].data) = calls[i].target.call(calls[i].data);
            require(results[i].success || calls[i].allowFailure, "Multicall3: call failed");
        }
    }

    function getEthBalance(address account) external view returns (uint256) {
        return account.balance;
    }

    function getBlockNumber() external view returns (uint256) {
        return block.number;
    }

    function getCurrentBlockTimestamp() external view returns (uint256) {
        return block.timestamp;
    }

    function getChainId() external view returns (uint256) {
        return block.chainid;
    }
}

/// Stands in for ENS's universal resolver, for names of the form `label.eth`.
contract Names {
    mapping(bytes => address) private addresses;
    mapping(address => string) private names;

    function set(string memory label, address account) external {
        addresses[abi.encodePacked(uint8(bytes(label).length), label, "\x03eth\x00")] = account;
        names[account] = string.concat(label, ".eth");
    }

    function resolveWithGateways(bytes calldata name, bytes calldata, string[] calldata)
        external view returns (bytes memory, address)
    {
        return (abi.encode(addresses[name]), address(this));
    }

    function reverseWithGateways(bytes calldata account, uint256, string[] calldata)
        external view returns (string memory, address, address)
    {
        return (names[address(bytes20(account))], address(this), address(this));
    }
}
