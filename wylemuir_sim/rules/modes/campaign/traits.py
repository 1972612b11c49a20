"""The traits that only a campaign reads."""

from enum import StrEnum

from wylemuir_sim.rules.model.cards import Kind
from wylemuir_sim.rules.model.traits import Count, Counts, Switch, Word, Words


class RoomType(StrEnum):
    BATTLE = "battle"
    LAIR = "lair"
    MERCHANT = "merchant"
    HEALER = "healer"
    SPRING = "spring"
    NEST = "nest"


_HERO, _LORD, _ROOM, _GIFT = (Kind.HERO,), (Kind.LORD,), (Kind.ROOM,), (Kind.SPECIAL,)
_HIRED = ("mercenary",)  # Stands for the Lord's own.

TRAITS = (
    SPELLS := Words("spells", "Its usual Spells; it picks as many.", _HERO, refers_to="card"),
    BOUNTY := Count("bounty", "Extra gold for each kill.", _HERO),
    DISCOUNT := Count("discount", "Gold off each Item.", _HERO),
    MAT := Word("mat", "The mat of its Lair.", _LORD, refers_to="mat"),
    MATS := Words("mats", "The mats that suit it, best first.", _ROOM, refers_to="mat"),
    MERCENARY := Word("mercenary", "The monster that it sends to rooms.", _LORD, refers_to="card"),
    MONSTERS := Counts("monsters", "Its guards.", _LORD + _ROOM, choices=_HIRED, refers_to="card"),
    REINFORCEMENTS := Counts(
        "reinforcements", "More guards, on a long route.", _LORD, choices=_HIRED, refers_to="card"
    ),
    REARGUARD := Counts(
        "rearguard", "More guards, on a short route.", _LORD, choices=_HIRED, refers_to="card"
    ),
    TYPE := Word("type", "What happens in it.", _ROOM, choices=tuple(RoomType)),
    SUPPRESSES := Words("suppresses", "What fails here.", _ROOM, refers_to="shot or modifier"),
    GIFTS := Words("gifts", "What a Spring or a Nest gives away.", _ROOM, refers_to="card"),
    STOCK := Count("stock", "How many Items a Merchant has on sale.", _ROOM, 6),
    EGG := Switch("egg", "Its holder may hatch a wyvern.", _GIFT),
    SPRING := Count("spring", "What drinking it heals at the Spring; half as much later.", _GIFT),
)
