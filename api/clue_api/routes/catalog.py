"""The catalogue of rules."""

from clue_api.routes.call import Call, Reply, reply
from clue_api.routes.route import Route
from validator.service.catalog import Catalog, describe_rules


@Route("GET", "/api/v1/rules", Catalog, any_origin=True)
def list_rules(call: Call) -> Reply:
    """List the rules, with their options and examples."""
    return reply(describe_rules(call.locale or "en"))
