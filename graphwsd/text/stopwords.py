"""Words that say too little about their neighbours to count as context."""

_ARTICLES = "a an the this that these those some any each every either neither no another such"
_PRONOUNS = """i me my mine myself we us our ours ourselves you your yours yourself yourselves he
    him his himself she her hers herself it its itself they them their theirs themselves one oneself
    who whom whose which what whoever whatever whichever someone somebody something anyone anybody
    anything everyone everybody everything nobody nothing none"""
_AUXILIARIES = """be am is are was were been being have has had having do does did doing done can
    could may might must shall should will would ought cannot n't 's 'm 're 've 'll 'd"""
_PREPOSITIONS = """about above across after against along among around as at before behind below
    beneath beside between beyond by down during except for from in inside into near of off on onto
    out over per since than through throughout to toward towards under until up upon via with
    within without"""
_CONJUNCTIONS = """and or nor but so yet if unless because although though while whereas whether
    when whenever where wherever why how"""
_ADVERBS = """not also too very just only even then there here now again ever once more most much
    many few all both other same own etc"""

STOP_WORDS = frozenset(
    " ".join([_ARTICLES, _PRONOUNS, _AUXILIARIES, _PREPOSITIONS, _CONJUNCTIONS, _ADVERBS]).split()
)
