"""Finds the widgets whose words cannot be read whole."""

from wylemuir_sim.ui.widgets import Text
from wylemuir_sim.ui.widgets.scrolling import Scrolling

_ROUNDING = 2  # Pixels.


def illegible(widgets):
    worded = [widget for widget in widgets if widget.caption]
    crowded = _overlapping(worded)
    return [w for w in worded if w.cut_short or _is_squeezed(w) or _spills(w) or w in crowded]


def _is_squeezed(widget):
    return isinstance(widget, Text) and widget.rect.height < widget.px(widget.font_size)


def _spills(widget):
    for holder in list(widget.lineage())[1:]:
        room = holder.rect.inflate(_ROUNDING, _ROUNDING)
        if isinstance(holder, Scrolling):
            return widget.rect.left < room.left or widget.rect.right > room.right or _spills(holder)
        if not room.contains(widget.rect):
            return True
    return False


def _in_view(widget):
    rect = widget.rect.inflate(-_ROUNDING, -_ROUNDING)
    for holder in widget.lineage():
        if isinstance(holder, Scrolling):
            rect = rect.clip(holder.rect)
    return rect


def _overlapping(worded):
    """Words on a board of their own may cover others, as a banner does."""
    rects, found = [_in_view(widget) for widget in worded], set()
    for index, upper in enumerate(worded):
        for lower in (worded[each] for each in rects[index].collidelistall(rects[:index])):
            own = set(upper.lineage()) - set(lower.lineage())
            if lower not in upper.lineage() and not any(each.solid for each in own):
                found |= {upper, lower}
    return found
