#include "model/director/Draft.h"

#include "model/base/Translation.h"

namespace footlight::director {

Slot Draft::resolved(Slot stored, int ownCast) const
{
    // A shared cast and its movie have one range of numbers between them.
    const std::vector<movie::Cast>& casts = movie.settings().casts;
    if (casts.size() > 1 && casts[1].isShared) {
        const auto holds = [&](Slot slot) { return movie.memberAt(slot) || palettes.contains(slot); };
        return {!holds({1, stored.number}) && holds({2, stored.number}) ? 2 : 1, stored.number};
    }
    if (stored.cast >= 0 && stored.cast < std::ssize(castLinks))
        stored.cast = castLinks[stored.cast];
    return {stored.cast < 1 ? ownCast : stored.cast, stored.number};
}

MemberId Draft::memberAt(Slot stored, int ownCast)
{
    const Slot slot = resolved(stored, ownCast);
    if (slot.number < 1 || slot.number > movie::maxMemberNumber || slot.cast > std::ssize(movie.settings().casts))
        return {};
    if (const movie::Member* member = movie.memberAt(slot))
        return member->id;
    const auto [missing, isNew] = m_missing.try_emplace(slot);
    if (isNew)
        missing->second = movie.putMissingMember(slot);
    return missing->second;
}

Palette Draft::paletteAt(Slot stored, int ownCast, int depth, const Notebook& notes) const
{
    const auto find = [&](Slot slot, int cast) {
        if (slot.number < 0)
            return builtInPalette(slot.number, depth, config.version);
        auto member = palettes.find(resolved(slot, cast));
        // A linked cast may have been saved by another movie, in which the casts had other numbers.
        if (member == palettes.end())
            member = std::ranges::find(palettes, slot.number, [](const auto& each) { return each.first.number; });
        return member == palettes.end() ? Palette() : member->second;
    };
    if (Palette palette = find(stored, ownCast); !palette.empty())
        return palette;
    if (stored.number < 0) {
        notes.approximated(translated(
            "the colors of built-in palette %1 are not known, so the Macintosh palette stands in", stored.number));
    } else {
        notes.approximated(translated("its palette, member %1, is not there, so the movie's stands in", stored.number));
        if (Palette palette = find(config.palette, 1); !palette.empty())
            return palette;
    }
    return builtInPalette(macPaletteId, depth, config.version);
}

void Draft::advance(double done)
{
    m_done = std::max(m_done, done);
    if (onProgress && !onProgress(m_done))
        throw Cancellation();
}

Notebook Draft::notesOn(const movie::Member& member)
{
    std::string subject = translated("member %1", member.slot.number);
    if (!member.name.empty())
        subject += " “" + member.name + "”";
    if (member.slot.cast > 1)
        subject += translated(" of cast “%1”", movie.settings().casts[member.slot.cast - 1].name);
    return {report, {.subject = subject, .member = member.id}};
}

} // namespace footlight::director
