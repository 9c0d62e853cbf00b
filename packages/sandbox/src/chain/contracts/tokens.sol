// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

/// The bookkeeping of an ERC-20. Anyone may mint: these tokens are worth nothing.
abstract contract Balances {
    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    uint8 public decimals;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function mint(address to, uint256 value) external {
        totalSupply += value;
        balanceOf[to] += value;
        emit Transfer(address(0), to, value);
    }

    function move(address from, address to, uint256 value) internal virtual {
        require(balanceOf[from] >= value, "transfer amount exceeds balance");
        balanceOf[from] -= value;
        balanceOf[to] += value;
        emit Transfer(from, to, value);
    }

    function allow(address spender, uint256 value) internal {
        allowance[msg.sender][spender] = value;
        emit Approval(msg.sender, spender, value);
    }

    function pull(address from, address to, uint256 value) internal {
        require(allowance[from][msg.sender] >= value, "transfer amount exceeds allowance");
        allowance[from][msg.sender] -= value;
        move(from, to, value);
    }
}

/// The three standard calls. While frozen, they answer `false` and do not revert.
abstract contract Standard is Balances {
    bool public frozen;

    function setFrozen(bool value) external {
        frozen = value;
    }

    function transfer(address to, uint256 value) external returns (bool) {
        if (!frozen) move(msg.sender, to, value);
        return !frozen;
    }

    function approve(address spender, uint256 value) external returns (bool) {
        if (!frozen) allow(spender, value);
        return !frozen;
    }

    function transferFrom(address from, address to, uint256 value) external returns (bool) {
        if (!frozen) pull(from, to, value);
        return !frozen;
    }
}

/// An ordinary token, which may keep a share of each transfer.
contract Token is Standard {
    string public name;
    string public symbol;
    uint256 private feeBps;

    constructor(string memory name_, string memory symbol_, uint8 decimals_, uint256 feeBps_) {
        (name, symbol, decimals, feeBps) = (name_, symbol_, decimals_, feeBps_);
    }

    function move(address from, address to, uint256 value) internal override {
        uint256 fee = (value * feeBps) / 10_000;
        if (fee > 0) super.move(from, address(this), fee);
        super.move(from, to, value - fee);
    }
}

/// Like MKR: its name and symbol are bytes32.
contract Bytes32Token is Standard {
    bytes32 public constant name = "Sandbox Maker";
    bytes32 public constant symbol = "MKR";

    constructor() {
        decimals = 18;
    }
}

/// Like USDT on Ethereum: it returns nothing, and an allowance must be zeroed before it is changed.
contract SilentToken is Balances {
    string public constant name = "Sandbox Tether";
    string public constant symbol = "USDT";

    constructor() {
        decimals = 6;
    }

    function transfer(address to, uint256 value) external {
        move(msg.sender, to, value);
    }

    function approve(address spender, uint256 value) external {
        require(value == 0 || allowance[msg.sender][spender] == 0);
        allow(spender, value);
    }

    function transferFrom(address from, address to, uint256 value) external {
        pull(from, to, value);
    }
}
