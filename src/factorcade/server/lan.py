"""This computer's address in the classroom."""

import re
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

_VIRTUAL = re.compile(r"docker|^br-|^veth|^u?tun|^tap|^wg|vir|vbox|vmnet|vmware|vpn", re.IGNORECASE)
_LAST_ADDRESS = "lan-address.txt"


def own_addresses() -> list[str]:
    """Return this computer's addresses on its networks, the likeliest first."""
    found = [
        (address.is_link_local, bool(_VIRTUAL.search(adapter.nice_name)), str(address))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback
    ]
    return [address for *_, address in sorted(found, key=lambda entry: entry[:2])]


def last_address(folder: Path) -> str:
    """Return the address that was served last time, or an empty string."""
    with suppress(OSError, ValueError):
        address = (folder / _LAST_ADDRESS).read_text("ascii").strip()
        if re.fullmatch(r"http://[\d.]{7,15}:\d{1,5}/", address):
            return address
    return ""


def remember_address(folder: Path, address: str) -> None:
    """Keep the address that is served now, to notice when it changes."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _LAST_ADDRESS).write_text(address + "\n", "ascii")
