import subprocess


def localhost_certificate(folder):
    """The paths of a self-signed certificate and of its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    names = "-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1"
    files = ["-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *names.split(), *files], check=True, capture_output=True)
    return certificate, key
