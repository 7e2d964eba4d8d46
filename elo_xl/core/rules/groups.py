"""The groups of rules. Each rule belongs to one, and each job lists those that act in it."""

from enum import Flag, auto


class Group(Flag):
    """A group of rules that act in the same jobs. Join several with |."""

    # How ratings move.
    K_FACTOR = auto()  # k, provisional games and their k, and rounding
    START = auto()  # start rating
    SCORING = auto()
    ADJUSTMENTS = auto()  # period, top k, home advantage and margin
    CUTOFF = auto()  # as of
    NEW_SEASON = auto()  # season regression, and the mean that it pulls towards

    # How a log is read.
    RESULTS = auto()  # which rows are games, who played, and who won
    PARTNERS = auto()  # several names in a cell, and the columns of partners
    DATES_AND_K = auto()  # each game's date and its own K
    ORDER = auto()
    CIRCUMSTANCES = auto()  # each game's venue, season and rating period
    OTHER_SHAPES = auto()  # logs with a row for each player, or for many games

    # How the table looks.
    RANKING = auto()  # min games
    ACTIVITY = auto()  # inactive days
    CHANGE = auto()  # since
    MORE_COLUMNS = auto()  # show
    DIVISIONS = auto()  # by
    SHARING = auto()  # title, short names and listed players

    # What only some jobs do.
    ATTENDANCE = auto()
    PAIRING = auto()
    TEAM_MAKING = auto()  # teams and together
    APART = auto()
    SYSTEM = auto()  # how a competition is run
    LEGS = auto()
    SEASON = auto()  # which games earn points, and how many
    TIE_BREAKS = auto()
    SIMULATION = auto()
    BRADLEY_TERRY = auto()

    # Groups that often go together.
    READING = RESULTS | PARTNERS | DATES_AND_K | ORDER | CIRCUMSTANCES | OTHER_SHAPES
    ELO = READING | K_FACTOR | START | SCORING | ADJUSTMENTS | CUTOFF | NEW_SEASON
    LEADERBOARD = RANKING | ACTIVITY | CHANGE | MORE_COLUMNS | DIVISIONS

    # The rules that have a row on every league's Settings, and those that find a log's players.
    SETTINGS = K_FACTOR | START | RANKING | ACTIVITY | CHANGE
    FILLING = RESULTS | PARTNERS | DATES_AND_K

    # The reader gets these rules and no others. Beside those about reading, they are the ones that
    # make it look for a column, or that need one: home advantage needs the venue, for example.
    FOR_THE_READER = (
        READING
        | SCORING
        | ADJUSTMENTS
        | CUTOFF
        | NEW_SEASON
        | ACTIVITY
        | CHANGE
        | MORE_COLUMNS
        | DIVISIONS
        | SEASON
        | BRADLEY_TERRY
    )
