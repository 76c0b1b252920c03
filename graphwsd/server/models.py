"""The bodies of requests and answers, from which the OpenAPI description is made."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    create_model,
    model_validator,
)

from graphwsd.answers.annotation import FIELDS, Annotation
from graphwsd.server.settings import MOST_CHARACTERS, MOST_OPENED, MOST_TEXTS


def _listed(value: Any) -> Any:
    return (
        [each.strip() for each in value.split(",") if each.strip()]
        if isinstance(value, str)
        else value
    )


Name = Annotated[str, Field(max_length=300)]
GivenText = Annotated[str, Field(max_length=MOST_CHARACTERS)]
#: A list, or one text with commas as on the command line.
Names = Annotated[
    list[Name],
    Field(max_length=50),
    BeforeValidator(_listed, json_schema_input_type=list[Name] | Name),
]
Offset = Annotated[int, Field(ge=0, le=MOST_CHARACTERS)]
Further = Annotated[
    list[Literal["synonyms", "supersense", "hypernyms", "sentence"]], BeforeValidator(_listed)
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Options(Body):
    """The options of `graphwsd disambiguate`, less those that name a file."""

    method: Name = "ppr"
    options: dict[Name, bool | int | float | Name] = Field(
        {}, max_length=20, description="The method's own."
    )
    relations: Names | None = None
    prior: bool = True
    pins: dict[Name, Name] = Field({}, max_length=100)
    about: Names = []
    top: int = Field(0, ge=0, le=100)
    min_confidence: float = Field(
        0, ge=0, le=1, validation_alias=AliasChoices("min_confidence", "min-confidence")
    )
    seed: int = Field(0, ge=0, lt=2**31)
    fields: Further = Field([], alias="with")


class WithTexts(Options):
    text: GivenText | None = Field(None, examples=["The bank raised its rates."])
    texts: list[GivenText] | None = Field(
        None, max_length=MOST_TEXTS, description="Each one's `doc` is its number."
    )

    @model_validator(mode="after")
    def _within_the_limit(self) -> Self:
        if self.text is not None and self.texts is not None:
            raise ValueError("give text or texts, not both")
        if sum(map(len, self.texts or [])) > MOST_CHARACTERS:
            raise ValueError(f"texts should have at most {MOST_CHARACTERS} characters in all")
        return self


class Disambiguation(WithTexts):
    word: Names = Field([], description="Only the answers for these forms or lemmas.")


class OneWord(Options):
    text: GivenText
    word: Name
    start: Offset | None = Field(None, description="By default its first occurrence.")
    pos: Literal["n", "v", "a", "r"] | None = None


class Explaining(Options):
    text: GivenText
    word: Names = []
    start: Offset | None = Field(None, description="Only the word at this offset.")
    pictures: bool = Field(False, description="Whether each word has its evidence as SVG too.")


class Searching(WithTexts):
    senses: Names = Field(min_length=1, examples=[["vehicle.n.01"]])
    corpus: Name | None = Field(None, description="In Neo4j, in place of texts.")


class Picture(Body):
    synsets: list[Name] = Field(min_length=1, max_length=MOST_OPENED, examples=[["dog.n.01"]])


class Query(Body):
    query: GivenText = Field(description="One statement, or the name of a query in the cookbook.")
    parameters: dict[Name, Any] = Field({}, max_length=100)
    write: bool = Field(False, description="Only for a server that was started with `--write`.")


class Correction(Body):
    text: GivenText
    start: Offset
    end: Offset
    key: Name | None = Field(description="The right sense, or null if the spelling has none.")
    always: bool = Field(False, description="Whether it holds everywhere, or only in such phrases.")


class FileLine(Body):
    line: GivenText


class Failure(BaseModel):
    error: str


_KINDS = {"int": int, "float | None": float | None}
_COLUMNS: dict[str, Any] = {
    name: (_KINDS.get(Annotation.__annotations__[name], str), ...) for name in FIELDS
}
AnnotationRow = create_model(
    "Annotation",
    __config__=ConfigDict(extra="allow"),
    __doc__="A row of `--format jsonl`.",
    **_COLUMNS,
)


class Annotations(BaseModel):
    annotations: list[AnnotationRow]  # type: ignore[valid-type]
    notes: list[str] = []


class Answer(BaseModel):
    annotation: AnnotationRow | None  # type: ignore[valid-type]


class Rows(BaseModel):
    rows: list[dict[str, Any]]
    notes: list[str] = []


class Drawn(Rows):
    picture: str | None = Field(description="SVG.")


class Result(Drawn):
    columns: list[str]
    cells: list[list[Any]] = Field(description="The rows, short enough to read in a table.")


class SynsetAnswer(Rows):
    name: str
    id: str
    pos: str
    lemmas: list[str]
    definition: str
    examples: list[str]
    supersense: str
    senses: list[dict[str, Any]]


class Likeness(BaseModel):
    word1: str
    word2: str
    similarity: float
    as1: str
    as2: str


class Words(BaseModel):
    words: list[str]


class Edits(BaseModel):
    lines: list[str] = Field(description="The edits file's lines, without comments.")
    line: str | None = Field(None, description="The one that was just added.")


class Health(BaseModel):
    status: Literal["ok"]
    version: str


class About(BaseModel):
    wordnet: str
    methods: dict[str, str]
    neo4j: bool = Field(description="Whether one is configured.")
    write: bool
    cookbook: list[dict[str, Any]]
    most_characters: int
