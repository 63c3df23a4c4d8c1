#include "model/movie/Movie.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/NestedValues.h"
#include "model/movie/RangeChecks.h"
#include "model/movie/TextRuns.h"

namespace footlight::movie {

Result<Movie> Movie::withSettings(Settings settings) const
{
    const Result<void> checked = firstFailure({
        checkRange(settings.stageSize.width, 1, maxStageSide, translatable("The stage's width")),
        checkRange(settings.stageSize.height, 1, maxStageSide, translatable("The stage's height")),
        checkRange(settings.tempo, 1, maxTempo, translatable("The tempo")),
        checkRange(static_cast<int>(settings.casts.size()), 1, maxCasts, translatable("The number of casts")),
        checkVariables(settings.variables),
        checkControls(settings.controls),
        checkRange(static_cast<int>(settings.languages.size()), 0, maxLanguages,
                   translatable("The number of languages")),
    });
    if (!checked)
        return checked.error();
    Movie result = *this;
    result.m_settings = std::make_shared<const Settings>(std::move(settings));
    return result;
}

const Member* Movie::memberAt(Slot slot) const
{
    if (slot.cast < 1 || slot.cast > std::ssize(m_slots) || slot.number < 1)
        return nullptr;
    const MemberId* id = m_slots[slot.cast - 1].find(slot.number);
    return id ? member(*id) : nullptr;
}

const Member* Movie::memberNamed(std::string_view name, int cast) const
{
    const Member* found = nullptr;
    m_members.forEach([&](std::size_t, const Member& each) {
        if ((cast == 0 || each.slot.cast == cast) && equalFolded(each.name, name)
            && (!found || each.slot < found->slot))
            found = &each;
    });
    return name.empty() ? nullptr : found;
}

std::vector<const Member*> Movie::members(int cast) const
{
    std::vector<const Member*> found;
    for (int each = 1; each <= std::ssize(m_slots); ++each) {
        if (cast != 0 && cast != each)
            continue;
        m_slots[each - 1].forEach([&](std::size_t, MemberId id) {
            if (const Member* present = member(id))
                found.push_back(present);
        });
    }
    return found;
}

Slot Movie::freeSlot(Slot from) const
{
    from.number = std::max(from.number, 1);
    while (from.cast >= 1 && from.cast <= std::ssize(m_slots) && m_slots[from.cast - 1].find(from.number))
        ++from.number;
    return from;
}

std::optional<Slot> Movie::slotOf(MemberId id) const
{
    if (const Member* present = member(id))
        return present->slot;
    const Slot* left = m_missingMembers.find(id.value);
    return left && !memberAt(*left) ? std::optional(*left) : std::nullopt;
}

void Movie::vacate(Slot slot)
{
    m_slots[slot.cast - 1].set(slot.number, nullptr);
}

Result<Movie> Movie::withMember(Member member) const
{
    Movie result = *this;
    const Result<void> done = result.put(std::move(member));
    return done ? Result<Movie>(std::move(result)) : done.error();
}

Result<void> Movie::put(Member member)
{
    const Slot slot = member.slot;
    const MemberId id = member.id;
    const Member* old = this->member(id);
    const bool wasFont = old && old->as<Font>();
    const bool isFont = member.as<Font>() != nullptr;
    if (isFont && !wasFont && std::ssize(m_fonts.entries()) >= maxFonts)
        return Error{translated("A movie cannot hold more than %1 fonts.", maxFonts)};
    if (const auto* shape = member.as<VectorShape>(); shape && shape->vertexCount() > maxVertices)
        return Error{translated("A vector shape cannot have more than %1 points.", maxVertices)};
    if (!old || old->slot != slot) {
        const Result<void> checked = firstFailure({
            checkRange(slot.cast, 1, static_cast<int>(settings().casts.size()), translatable("A cast's number")),
            checkRange(slot.number, 1, maxMemberNumber, translatable("A member's number")),
        });
        if (!checked)
            return checked.error();
        if (!id)
            return Error{translated("A member needs an id.")};
        if (const Member* occupant = memberAt(slot))
            return Error{translated("Slot %1 already holds “%2”.", slot.number, occupant->displayName())};
        // A missing member that comes back elsewhere gives up the slot that was kept for it.
        const Slot* left = old ? &old->slot : m_missingMembers.find(id.value);
        const MemberId* holder = left && left->cast >= 1 && left->cast <= std::ssize(m_slots)
                                     ? m_slots[left->cast - 1].find(left->number)
                                     : nullptr;
        if (holder && *holder == id)
            vacate(*left);
        m_slots.resize(std::max<std::size_t>(m_slots.size(), slot.cast));
        m_slots[slot.cast - 1].set(slot.number, std::make_shared<const MemberId>(id));
    }
    if (old && old->as<Text>() && member.as<Text>())
        carryRuns(*old->as<Text>(), *member.as<Text>());
    if (Text* text = member.as<Text>())
        text->fonts = m_fonts;
    if (Clip* clip = member.as<Clip>())
        clip->editSpans([this](Span& span) { dress(span); });
    for (Attachment& attachment : member.behaviors)
        attachment.isMembers = true;
    const bool hasOtherBehaviors = old ? old->behaviors != member.behaviors : !member.behaviors.empty();
    m_members.set(id.value, std::make_shared<const Member>(std::move(member)));
    if (hasOtherBehaviors)
        handOutBehaviors(id);
    m_lastMemberId = std::max(m_lastMemberId, id.value);
    if (isFont || wasFont)
        handOutFonts();
    return {};
}

void Movie::handOutFonts()
{
    std::vector<CastFonts::Entry> entries;
    std::vector<Member> texts;
    for (const Member* each : members()) {
        if (const Font* font = each->as<Font>())
            entries.push_back({each->name, font->file});
        else if (each->as<Text>())
            texts.push_back(*each);
    }
    m_fonts = CastFonts(std::move(entries));
    for (Member& text : texts) {
        text.as<Text>()->fonts = m_fonts;
        const MemberId id = text.id;
        m_members.set(id.value, std::make_shared<const Member>(std::move(text)));
    }
}

void Movie::remove(MemberId id)
{
    if (const Member* old = member(id)) {
        const bool wasFont = old->as<Font>() != nullptr;
        m_missingMembers.set(id.value, std::make_shared<const Slot>(old->slot));
        m_members.set(id.value, nullptr);
        if (wasFont)
            handOutFonts();
    }
}

Movie Movie::withoutMember(MemberId id) const
{
    Movie result = *this;
    result.remove(id);
    return result;
}

MemberId Movie::putMissingMember(Slot slot)
{
    const MemberId id = nextMemberId();
    if (put(Member{.id = id, .slot = slot})) {
        remove(id);
    } else {
        m_missingMembers.set(id.value, std::make_shared<const Slot>(slot));
        m_lastMemberId = id.value;
    }
    return id;
}

Movie Movie::withMissingMember(Slot slot) const
{
    Movie result = *this;
    result.putMissingMember(slot);
    return result;
}

Result<Movie> Movie::withScoreSettings(ScoreSettings settings) const
{
    Movie result = *this;
    const Result<void> done = result.m_score.setSettings(std::move(settings));
    return done ? Result<Movie>(std::move(result)) : done.error();
}

Result<Movie> Movie::withSpan(Span span) const
{
    Movie result = *this;
    const Result<void> done = result.put(std::move(span));
    return done ? Result<Movie>(std::move(result)) : done.error();
}

Result<void> Movie::put(Span span)
{
    if (const Result<void> nested = checkNesting(span); !nested)
        return nested;
    const SpanId id = span.id;
    const Member* shown = span.isSprite() && !span.keyframes.empty() ? member(span.memberAt(span.start)) : nullptr;
    std::vector<Attachment> shared;
    if (const Span* old = this->span(id); shown && old && old->memberAt(old->start) == shown->id)
        std::ranges::copy_if(span.behaviors, std::back_inserter(shared), &Attachment::isMembers);
    else
        shown = nullptr;
    dress(span);
    if (const Result<void> done = m_score.put(std::move(span)); !done)
        return done;
    m_lastSpanId = std::max(m_lastSpanId, id.value);
    if (!shown || shared == shown->behaviors)
        return {};

    // A member's sprites may be in any score, where no single sprite can be named.
    Member changed = *shown;
    changed.behaviors = std::move(shared);
    loosenLinks(m_score, changed.behaviors, [](SpanId) { return true; });
    return put(std::move(changed));
}

void Movie::dress(Span& span) const
{
    std::erase_if(span.behaviors, std::mem_fn(&Attachment::isMembers));
    if (const Member* shown = span.isSprite() && !span.keyframes.empty() ? member(span.memberAt(span.start)) : nullptr)
        span.behaviors.insert(span.behaviors.begin(), shown->behaviors.begin(), shown->behaviors.end());
}

void Movie::handOutBehaviors(MemberId id)
{
    const auto dressAll = [&](Score& score) {
        const Score before = score;
        bool isShown = false;
        for (const Span* span : before.spans()) {
            if (span->memberAt(span->start) != id)
                continue;
            Span dressed = *span;
            dress(dressed);
            isShown = static_cast<bool>(score.put(std::move(dressed)));
        }
        return isShown;
    };
    dressAll(m_score);
    std::ranges::for_each(m_outerScores, dressAll);
    for (const Member* each : members()) {
        if (!each->as<Clip>())
            continue;
        if (Member holder = *each; dressAll(holder.as<Clip>()->score)) {
            const MemberId holderId = holder.id;
            m_members.set(holderId.value, std::make_shared<const Member>(std::move(holder)));
        }
    }
}

Result<void> Movie::checkNesting(const Span& span) const
{
    if (m_openings.empty())
        return {};
    for (const auto& [clip, depth] : clipsWithin(*this, span)) {
        if (std::ranges::count(m_openings, clip, &Opening::clip) > 0)
            return Error{translated("“%1” cannot contain itself.", member(clip)->displayName())};
    }
    for (const auto& [clip, depth] : clipsWithin(*this, span)) {
        if (depth + std::ssize(m_openings) > deepestClip)
            return Error{translated("Clips can be at most %1 deep.", deepestClip)};
    }
    return {};
}

Result<Movie> Movie::opened(Opening opening) const
{
    const Clip* clip = member(opening.clip) ? member(opening.clip)->as<Clip>() : nullptr;
    if (!clip || std::ranges::count(m_openings, opening.clip, &Opening::clip) > 0)
        return Error{clip ? translated("That clip is open already.") : translated("That member is not a clip.")};
    Movie result = *this;
    result.m_openings.push_back(opening);
    result.m_outerScores.push_back(std::exchange(result.m_score, clip->score));
    result.m_lastSpanId = std::max(m_lastSpanId, clip->score.lastSpanId().value);
    return result;
}

Movie Movie::closed() const
{
    Movie result = *this;
    if (m_openings.empty())
        return result;
    if (const Member* open = member(m_openings.back().clip);
        open && open->as<Clip>() && open->as<Clip>()->score != m_score) {
        Member edited = *open;
        edited.as<Clip>()->score = m_score;
        result.m_members.set(open->id.value, std::make_shared<const Member>(std::move(edited)));
    }
    result.m_score = m_outerScores.back();
    result.m_openings.pop_back();
    result.m_outerScores.pop_back();
    return result;
}

Movie Movie::whole() const
{
    return m_openings.empty() ? *this : closed().whole();
}

Movie Movie::withoutSpan(SpanId id) const
{
    Movie result = *this;
    result.m_score.remove(id);
    return result;
}

Diff Movie::diff(const Movie& other) const
{
    const auto differ = [](const auto& one, const auto& another) { return &one != &another && one != another; };
    return {.settings = m_openings != other.m_openings || differ(settings(), other.settings())
                        || differ(m_score.settings(), other.m_score.settings()),
            .members = m_members.changedIds<MemberId>(other.m_members),
            .spans = m_score.spansDifferingFrom(other.m_score)};
}

std::map<MemberId, int> clipsWithin(const Movie& movie, const Span& span)
{
    std::map<MemberId, int> depths;
    const std::function<int(const Span&, int)> depthOf = [&](const Span& sprite, int around) {
        int deepest = 0;
        for (const Keyframe& keyframe : sprite.keyframes) {
            const Member* shown = movie.member(keyframe.pose.member);
            if (!shown || !shown->as<Clip>())
                continue;
            if (depths.emplace(shown->id, 1).second && around <= deepestClip) {
                for (const Span* part : shown->as<Clip>()->score.spans()) {
                    const int inner = depthOf(*part, around + 1);
                    depths[shown->id] = std::max(depths[shown->id], inner + 1);
                }
            }
            deepest = std::max(deepest, depths[shown->id]);
        }
        return deepest;
    };
    depthOf(span, 0);
    return depths;
}

} // namespace footlight::movie
