"""What a model is compiled for: the release, the SoC and the options that decide its partition."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tidldiag.core.errors import UsageError
from tidldiag.evidence.model.tables import PARTITIONING, Applies
from tidldiag.knowledge.sdk_numbers import in_range, release_of, sort_key
from tidldiag.knowledge.tool_releases import family_of, is_tag, releases_for


@dataclass(frozen=True)
class Target:
    """`options` has each option under the name that the table `partitioning` gives it."""

    sdk: str  # The release line, such as `11.2`.
    tools: str  # The tag of the oldest tools that fit what is known of the release.
    soc: str | None
    options: Mapping[str, str]

    def number(self, option: str, default: int = 0) -> int:
        text = self.options.get(option) or str(default)
        try:
            return int(text)
        except ValueError:
            raise UsageError(f"the option `{option_key(option)}` takes a whole number, not `{text}`") from None

    def names(self, option: str) -> list[str]:
        """TIDL splits a list at commas, and drops every space."""
        return [name for name in self.options.get(option, "").replace(" ", "").split(",") if name]

    @property
    def is_optimized(self) -> bool:
        level = self.options.get("optimization", "ORT_ENABLE_ALL").rpartition(".")[2].upper()
        levels = PARTITIONING().optimization_levels
        if level not in levels:
            named = ", ".join(name for name in levels if not name.isdecimal())
            raise UsageError(f"the option `{option_key('optimization')}` takes one of {named}, not `{level}`")
        return bool(levels[level])

    def fits(self, applies: Applies) -> bool:
        """Whether a row's `applies` holds. An unknown SoC or firmware is taken to have no limits of its own."""
        firmware = self.options.get("firmware")
        return (
            (applies.sdk is None or in_range(self.sdk, applies.sdk))
            and (applies.tools_from is None or self.tools >= applies.tools_from)
            and (applies.tools_before is None or self.tools < applies.tools_before)
            and (applies.soc is None or bool(self.soc and family_of(self.soc) in applies.soc))
            and (applies.tensor_bits is None or self.number("tensor_bits", 8) == applies.tensor_bits)
            and (applies.firmware_before is None or bool(firmware and firmware < applies.firmware_before))
        )


def target_of(version: str | None, soc: str | None, options: Mapping[str, object] | None) -> Target:
    """Return the target for a release line, a patch release such as `11.2.2`, or a tag.

    `options` may use TI's keys or the names under which a log prints them. The last that is given wins.
    """
    table = PARTITIONING()
    known = {key: option for option, keys in table.options.items() for key in keys}
    texts = {known[key]: str(value).strip() for key, value in (options or {}).items() if key in known}
    version = version or table.checked.tools
    sdk = release_of(version) or table.checked.sdk
    tags = [version] if is_tag(version) else [release.tag for release in releases_for(version)]
    target = Target(sdk, min(tags, default="{:02}_{:02}_99_00".format(*sort_key(sdk))), soc, texts)
    if texts.get("firmware") and not re.fullmatch(r"\d\d(_\d\d){3}", texts["firmware"]):
        key, example = option_key("firmware"), table.checked.tools
        raise UsageError(f"the option `{key}` takes a tag such as {example}, not `{texts['firmware']}`")
    if target.names("allowed_names") and any(map(target.names, ("deny_list", "denied_types", "denied_names"))):
        raise UsageError("TIDL refuses an allow list together with a deny list; give only one of them")
    if not 0 <= target.number("most_subgraphs") <= table.most.subgraphs:
        raise UsageError(f"TIDL refuses `{option_key('most_subgraphs')}` outside 0 to {table.most.subgraphs}")
    return target


def option_key(option: str) -> str:
    """Return the key by which a user sets an option."""
    return PARTITIONING().options[option][0]
