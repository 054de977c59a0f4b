"""Keeping other web sites away from a server that has no password."""

from flask import Flask, Response, abort, request

LARGEST_REQUEST = 64 * 1024

_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect")),
    "style-src-attr 'unsafe-inline'",  # typeset maths and Markdown tables align their cells with style attributes
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    # A site can point a name of its own at 127.0.0.1, but its requests then carry that name as their Host.
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=LARGEST_REQUEST)
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)


def _refuse_other_sites() -> None:
    """Another site may link to a page, and nothing more."""
    foreign_origin = request.origin not in (None, f"http://{request.host}")
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    follows_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    if foreign_origin or (from_elsewhere and not follows_link):
        abort(403, "Only lassodrill's own pages may use this address.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
