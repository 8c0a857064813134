"""What a maker chooses for a card, and the configuration that says the same."""

import json
from dataclasses import dataclass

SCREENS = {"2.42": "ssd1309", "1.3": "sh1106", "0.96": "ssd1306"}  # by inches
NO_READER = "none"
# ISO 3166-1. The kernel takes any other code without a word, and then barely allows a hotspot.
_COUNTRY_CODES = """
    AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR
    BS BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ
    EC EE EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW
    GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY
    KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV
    MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY
    QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG
    TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM
    ZW
"""
COUNTRIES = frozenset(_COUNTRY_CODES.split())


@dataclass(frozen=True)
class Choices:
    """Each is None where the reference box's stands."""

    screen: str | None = None  # a controller
    readers: tuple[str, ...] | None = None  # each KIND or KIND=PORT
    language: str | None = None

    def over(self, earlier: "Choices") -> "Choices":
        return Choices(
            self.screen or earlier.screen,
            self.readers or earlier.readers,
            self.language or earlier.language,
        )

    def as_config(self) -> str:
        lines = [f'language = "{self.language}"'] if self.language else []
        readers = [reader for reader in self.readers or () if reader != NO_READER]
        if self.readers and not readers:
            lines.append("readers = []")
        if self.screen:
            lines += ["", "[panel]", f'controller = "{self.screen}"']
        for reader in readers:
            kind, _, port = reader.partition("=")
            lines += ["", "[[readers]]", f'kind = "{kind}"']
            if port:
                lines.append(f"port = {json.dumps(port, ensure_ascii=False)}")
        return "\n".join(lines).lstrip() + "\n"
