// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

import "tokens.sol";

/// The deposits and withdrawals of an ERC-4626 vault. Whatever is sent to it is yield, so a donation moves its price.
contract Vault is Standard {
    event Deposit(address indexed sender, address indexed owner, uint256 assets, uint256 shares);
    event Withdraw(address indexed sender, address indexed receiver, address indexed owner, uint256 assets, uint256 shares);

    string public constant name = "Sandbox Savings Vault";
    string public constant symbol = "SAVE";
    Standard public immutable asset;

    constructor(Standard asset_) {
        asset = asset_;
        decimals = 18;
    }

    function totalAssets() public view returns (uint256) {
        return asset.balanceOf(address(this));
    }

    function previewDeposit(uint256 assets) public view returns (uint256) {
        return (assets * (totalSupply + 1)) / (totalAssets() + 1);
    }

    function previewRedeem(uint256 shares) public view returns (uint256) {
        return (shares * (totalAssets() + 1)) / (totalSupply + 1);
    }

    function deposit(uint256 assets, address receiver) external returns (uint256 shares) {
        shares = previewDeposit(assets);
        enter(assets, shares, receiver);
    }

    function mint(uint256 shares, address receiver) external returns (uint256 assets) {
        assets = (shares * (totalAssets() + 1) + totalSupply) / (totalSupply + 1);
        enter(assets, shares, receiver);
    }

    function withdraw(uint256 assets, address receiver, address owner) external returns (uint256 shares) {
        shares = (assets * (totalSupply + 1) + totalAssets()) / (totalAssets() + 1);
        leave(assets, shares, receiver, owner);
    }

    function redeem(uint256 shares, address receiver, address owner) external returns (uint256 assets) {
        assets = previewRedeem(shares);
        leave(assets, shares, receiver, owner);
    }

    function enter(uint256 assets, uint256 shares, address receiver) private {
        require(asset.transferFrom(msg.sender, address(this), assets), "the asset refused");
        totalSupply += shares;
        balanceOf[receiver] += shares;
        emit Transfer(address(0), receiver, shares);
        emit Deposit(msg.sender, receiver, assets, shares);
    }

    function leave(uint256 assets, uint256 shares, address receiver, address owner) private {
        require(owner == msg.sender && balanceOf[owner] >= shares, "too few shares");
        totalSupply -= shares;
        balanceOf[owner] -= shares;
        emit Transfer(owner, address(0), shares);
        require(asset.transfer(receiver, assets), "the asset refused");
        emit Withdraw(msg.sender, receiver, owner, assets, shares);
    }
}
