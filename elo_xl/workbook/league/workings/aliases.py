"""Also known as: all the names of one player lead to where the first of them was typed."""

from elo_xl.core.players import names
from elo_xl.league_format import players as league_players
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import ALIASES, LISTED
from elo_xl.workbook.league.columns import ABOVE_TOP, TOP
from elo_xl.workbook.league.keys import key_for, key_of
from elo_xl.workbook.league.plan import POSITION, Plan

_COUNTED = "Other_names"  # the named cell with the number of names in this block
_HEADER = league_players.ALIASES
_BYE = f'"{key_for(names.BYE)}"'
_NOWHERE = "1E+9"  # the place of a name that is not seen, which is later than any real one


def named_cells(plan: Plan) -> dict[str, str]:
    """Give the formula, by cell name, that counts the names of players who have several."""
    return {_COUNTED: f"MAX({plan.alias_total.span()})"}


def first_seen(plan: Plan, key: str, unless_aliased: str) -> str:
    """Give the formula for where a player first stands among all names on Games and Players.

    `key` is any of their names, as `key_of` spells it. `unless_aliased` is the formula to use for a
    player who has no other names.
    """
    aliased = plan.alias_first.nth(f"MATCH({key},{plan.alias_key.span()},0)")
    return f"IF({_COUNTED}=0,{unless_aliased},IFERROR({aliased},{unless_aliased}))"


def fault(plan: Plan) -> str:
    """Give the formula for what is wrong with the other names in a row of Players, or 0."""
    full = f'"{_HEADER} has no room for more names. The Help sheet says how to make room"'
    cases = [
        (f"{plan.alias_total}={plan.alias_total.above}", "0"),
        (f"{plan.alias_total}>{plan.alias_room}", full),
    ]
    return formulas.first_of(cases, plan.alias_fault.nth(str(plan.alias_total)))


def _listed_keys(plan: Plan) -> str:
    """Give the range with the names on Players, without case or stray spaces."""
    return plan.name_key.span(TOP + plan.name_cells)


def _key_in(plan: Plan, row: object) -> str:
    """Give the formula for the nth name on Players, from 1, without case or stray spaces."""
    return f"INDEX({_listed_keys(plan)},{row})"


def _if_owned(plan: Plan, formula: str) -> str:
    """Wrap a formula so that it is blank in rows that hold nobody's name."""
    return f'IF({plan.owner}="","",{formula})'


def _is_listed_name(plan: Plan) -> str:
    """Give the test that this row starts a player's names, and so is their name on Players."""
    return f"{plan.owner}<>{plan.owner.above}"


@LISTED.column(
    "Names of several", "So far, of those who have several, with the listed ones.", initial=0
)
def alias_total(plan: Plan) -> str:
    """Give the formula for a running count, down Players, of names of those who have several."""
    text = plan.listed_aliases
    key = _key_in(plan, POSITION)
    # There is one more other name than semicolons, and the listed name besides.
    count = f'LEN({text})-LEN(SUBSTITUTE({text},";",""))+2'
    is_player = f"AND(LEN({key})>1,{key}<>{_BYE})"
    return f'{plan.alias_total.above}+IF({text}="",0,IF({is_player},{count},0))'


@ALIASES.column("Owner", "Whose name it is, by their place on Players.", initial=0)
def owner(plan: Plan) -> str:
    """Give the formula for the position on Players of the person whose name this row holds."""
    return (
        f'IF({POSITION}>{_COUNTED},"",MATCH({POSITION}-0.5,{plan.alias_total.span(ABOVE_TOP)},1))'
    )


@ALIASES.column("Still to come", "The owner's names that follow this one.")
def aliases_left(plan: Plan) -> str:
    """Give the formula for a player's other names that later rows will take, as "Bob;Rob;"."""
    above = plan.aliases_left.above
    all_names = plan.listed_aliases.nth(str(plan.owner))
    rest = f'REPLACE({above},1,FIND(";",{above}),"")'
    return _if_owned(plan, f'IF({_is_listed_name(plan)},{all_names}&";",{rest})')


@ALIASES.column("Other name", "Blank for the listed name, which comes first.")
def alias(plan: Plan) -> str:
    """Give the formula for one of a player's other names: the first that the row above left."""
    above = plan.aliases_left.above
    return _if_owned(plan, f'IF({_is_listed_name(plan)},"",LEFT({above},FIND(";",{above})-1))')


@ALIASES.column("Key", "The name's key.")
def claimed_key(plan: Plan) -> str:
    """Give the formula for this row's name, listed or other, without case or stray spaces."""
    key = f"IF({_is_listed_name(plan)},{_key_in(plan, plan.owner)},{key_of(str(plan.alias))})"
    # No player has a longer name, and MATCH would fail on it.
    return _if_owned(plan, f"LEFT({key},{names.LONGEST_NAME + 2})")


@ALIASES.column("Clash", "0, or why the name cannot be theirs.")
def clash(plan: Plan) -> str:
    """Give the formula for why a name under Also known as cannot be this player's, or 0."""
    name = plan.alias
    key = plan.claimed_key
    owner_key = _key_in(plan, plan.owner)
    first_owner = plan.owner.nth(f"MATCH({key},{key.span()},0)")
    cases = [
        (f'OR({name}="",{key}={owner_key})', "0"),
        (f"{key}={_BYE}", f'"BYE marks a bye. Take it out of {_HEADER}"'),
        (
            f"ISNUMBER(MATCH({key},{_listed_keys(plan)},0))",
            f'{name}&" also has a row of their own. Delete that row, or take the name out of '
            f'{_HEADER}"',
        ),
        (
            f"{_key_in(plan, first_owner)}<>{owner_key}",
            f'{name}&" is under {_HEADER} in row "&({first_owner}+1)&" too. Keep it in only one"',
        ),
    ]
    return _if_owned(plan, formulas.first_of(cases, "0"))


@ALIASES.column("Key in use", "0 where there is a clash or no name.")
def alias_key(plan: Plan) -> str:
    """Give the formula for a player's name in the form for matching, or 0 if it cannot be used."""
    key = plan.claimed_key
    return _if_owned(plan, f"IF(AND(LEN({key})>1,NOT(ISTEXT({plan.clash}))),{key},0)")


@ALIASES.column("Fault", "0, or the owner's last clash so far.")
def alias_fault(plan: Plan) -> str:
    """Give the formula that carries down the last message about a player's other names, or 0."""
    last = f"IF(ISTEXT({plan.clash}),{plan.clash},{plan.alias_fault.above})"
    return _if_owned(plan, f"IF({_is_listed_name(plan)},0,{last})")


@ALIASES.column("Seen so far", "Where one of the owner's names so far first stands.")
def alias_seen(plan: Plan) -> str:
    """Give the formula for the earliest position, among all names, of a player's names so far."""
    seen = f"IFERROR(MATCH({plan.alias_key},{plan.name_key.span()},0),{_NOWHERE})"
    earlier = f"IF({_is_listed_name(plan)},{_NOWHERE},{plan.alias_seen.above})"
    return _if_owned(plan, f"MIN({seen},{earlier})")


@ALIASES.column("First seen", "Where any of their names first stands.")
def alias_first(plan: Plan) -> str:
    """Give the formula for the earliest position, among all names, of any of a player's names."""
    last = f"MIN({plan.alias_total.nth(str(plan.owner))},{plan.alias_room})"
    return _if_owned(plan, plan.alias_seen.nth(last))
