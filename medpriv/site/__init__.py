"""The offline site: the findings, the rendered notebooks and the case explorer."""

import sys

# nbconvert loads jsonschema, which spends two seconds on this extra where it is installed. No page needs it.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
