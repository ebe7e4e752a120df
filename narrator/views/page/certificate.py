"""The certificate for the shared address: one of our own making, or the user's."""

import logging
import ssl
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from narrator import limits
from narrator.errors import BadInputError, NarratorError
from narrator.storage.sharing import sharing_folder, write_privately

_log = logging.getLogger(__name__)
_LIFE = timedelta(days=820)
"""Apple's devices refuse one that lasts more than 825 days."""
_MARGIN = timedelta(days=2)
"""For a phone whose clock is wrong, and so that it does not expire during play."""


@dataclass(frozen=True)
class Certificate:
    context: ssl.SSLContext
    name: str = ""
    """The name that links must use, if it does not cover the address."""
    warns: bool = True
    """No browser knows who signed it."""


def _context(chain: Path, key: Path | None = None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(chain, key, password="")  # or OpenSSL would ask at the terminal
    return context


def _make(address: str, now: datetime) -> bytes:
    """It can sign no other, so a device that is told to trust it trusts nothing else."""
    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key()
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, f"Narrator at {address}")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(public)
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _MARGIN)
        .not_valid_after(now + _LIFE)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(address))]), False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(public), False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(public), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def kept_certificate(address: str, now: datetime | None = None) -> Certificate:
    """One for each address, since a phone warns again whenever it is shown another."""
    now = now or datetime.now(UTC)
    path = sharing_folder() / f"{address.replace(':', '-')}.pem"
    with suppress(OSError, ValueError):  # it is missing or damaged
        kept = x509.load_pem_x509_certificate(path.read_bytes())
        if kept.not_valid_before_utc <= now < kept.not_valid_after_utc - _MARGIN:
            return Certificate(_context(path))
    try:
        write_privately(path, _make(address, now))
    except OSError as error:
        raise NarratorError(
            f"Cannot keep a certificate in {path.parent}: {error.strerror}."
        ) from error
    return Certificate(_context(path))


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error


def _loaded(chain: Path, key: Path | None) -> tuple[x509.Certificate, ssl.SSLContext]:
    try:
        certificate = x509.load_pem_x509_certificates(_read(chain))[0]
    except ValueError:
        raise BadInputError(
            f"{chain} holds no certificate in PEM form, which begins -----BEGIN CERTIFICATE-----."
        ) from None
    private = _read(key or chain)
    if b"PRIVATE KEY-----" not in private:
        raise BadInputError(
            f"{key or chain} holds no private key in PEM form. Name one with --certificate-key."
        )
    if b"ENCRYPTED" in private:
        raise BadInputError(
            f"The key in {key or chain} has a passphrase. 'openssl pkey' writes a copy with none."
        )
    try:
        return certificate, _context(chain, key)
    except ssl.SSLError as error:
        cause = "it is another's" if error.reason == "KEY_VALUES_MISMATCH" else error.reason
        raise BadInputError(
            f"The key in {key or chain} cannot serve that certificate ({cause or 'it is damaged'})."
        ) from error


def own_certificate(chain: Path, key: Path | None, address: str) -> Certificate:
    certificate, context = _loaded(chain, key)
    if (ended := certificate.not_valid_after_utc) < datetime.now(UTC):
        raise BadInputError(
            f"{chain} expired on {ended:%Y-%m-%d}. Renew it, or leave out --certificate."
        )
    lists = (one.value for one in certificate.extensions)
    covered = [n.value for v in lists if isinstance(v, x509.SubjectAlternativeName) for n in v]
    names = [name.lower() for name in covered if isinstance(name, str) and "*" not in name]
    names = [name for name in names if name != "localhost" and not {*name} & {*"@/"}]
    unknown = certificate.issuer == certificate.subject
    if ip_address(address) in covered:
        return Certificate(context, warns=unknown)
    if names:
        return Certificate(context, names[0], unknown)
    _log.warning("%s is not for %s or any one name, so browsers will warn of it.", chain, address)
    return Certificate(context)
