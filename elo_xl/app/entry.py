"""The one way in: a request from the page, and the reply to it. Nothing is kept between two."""

from elo_xl.app import downloads, ratings, remembering, tables
from elo_xl.app.messages import message, refusal
from elo_xl.app.open_files import OpenFiles
from elo_xl.app.protocol import AnyRequest, FormRules, Reply
from elo_xl.core.problems import InputError, Problem
from elo_xl.core.progress import SILENT, Progress


def answer(request: AnyRequest, progress: Progress = SILENT) -> Reply:
    """Do what the page asks, such as rating its files, and give the reply for it to show.

    `protocol.REPLY_TYPES` names the type of reply to each request. Bad input raises nothing: the
    reply then has a "refusal" that says what is wrong.
    """
    if request["wants"] == "calculator":
        return downloads.calculator()

    problems_of_rule_files: list[Problem] = []
    try:
        opened = OpenFiles(request.get("files", []), progress)
        rules = opened.with_rules_of_files(request.get("rules", {}), problems_of_rule_files)
        opened.refuse_two_lists()
    except InputError as fault:
        return refusal(fault)

    try:
        reply = _reply_to(request, opened, rules)
    except InputError as fault:
        reply = refusal(fault, opened.log_to_point_at(rules))
    reply["notices"] += [message(problem) for problem in problems_of_rule_files]
    return reply


def _reply_to(request: AnyRequest, opened: OpenFiles, rules: FormRules) -> Reply:
    """Pass a request to the function for what it wants, and give that function's reply."""
    if request["wants"] == "ratings":
        offered = request.get("offered", [])
        if "memory" in request:
            return remembering.reply(opened, rules, offered, request["memory"])
        return ratings.rated_dropping_refused_rules(opened, rules, offered).reply
    if request["wants"] == "table":
        return tables.reply(opened, rules, request["job"])
    if request["wants"] == "tuning":
        return tables.tuning_reply(opened, rules)
    if request["wants"] == "result file":
        return downloads.result_file(opened, rules, request["job"], request["suffix"])
    if request["wants"] == "league":
        return downloads.league(opened, rules, request.get("league", {}))
    return downloads.rules_file(opened, rules)
