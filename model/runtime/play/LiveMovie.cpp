#include "model/runtime/play/LiveMovie.h"

#include "model/lingo/vm/ScriptError.h"
#include "model/movie/TextRuns.h"
#include "model/movie/cast/Translating.h"
#include "model/runtime/imaging/Image.h"
#include "model/runtime/state/Hashing.h"

namespace footlight::runtime {

namespace {

/// Carries a change of language over to a member as it stands. False if a script has made something else of it.
bool takeTranslation(movie::Member& live, const movie::Member& before, const movie::Member& after)
{
    auto* text = live.as<movie::Text>();
    if (live.type() != before.type() || (text && text->text != before.as<movie::Text>()->text))
        return false;
    if (!text || live.content == before.content) {
        live.content = after.content;
        return true;
    }
    // Its box stays as scripts have it, and so does its look, unless that goes with the words.
    const movie::Text& words = *after.as<movie::Text>();
    text->text = words.text;
    text->scrollTop = words.scrollTop;
    if (!text->runs.empty() || !words.runs.empty())
        movie::setStyles(*text, movie::stylesSplitAt(words, 0, 0));
    return true;
}

} // namespace

LiveMovie::LiveMovie(lingo::Vm& vm, std::function<void()> onMembersChanged)
    : m_vm(&vm)
    , m_onMembersChanged(std::move(onMembersChanged))
{
}

void LiveMovie::open(movie::Movie movie, std::string name)
{
    m_authored = asPlayed(movie);
    m_asOpened = std::move(movie);
    m_hasLanguageChanged = false;
    m_name = std::move(name);
    m_images.clear();
    m_properties = {};
    replace(m_authored);
}

void LiveMovie::setHome(movie::Movie movie, std::string name)
{
    m_home = std::move(movie);
    m_homeName = std::move(name);
    if (!isHome())
        return;
    const movie::Settings& was = m_authored.settings();
    const movie::Settings& now = m_home.settings();
    m_hasLanguageChanged
        = m_hasLanguageChanged
          || (&was != &now && (was.startLanguage != now.startLanguage || was.languages != now.languages));
    m_authored = asPlayed(m_home);
}

const movie::Language* LiveMovie::language() const
{
    return movie::languageToPlay(m_authored.settings(), m_chosenLanguage);
}

movie::Movie LiveMovie::asPlayed(const movie::Movie& written) const
{
    const movie::Language* spoken = movie::languageToPlay(written.settings(), m_chosenLanguage);
    return spoken ? movie::inLanguage(written, spoken->name) : written;
}

void LiveMovie::setLanguage(std::string name)
{
    const movie::Language* was = language();
    m_chosenLanguage = std::move(name);
    if (language() == was)
        return;
    m_hasLanguageChanged = true;
    const movie::Movie before = std::exchange(m_authored, asPlayed(isHome() ? m_home : m_asOpened));
    const movie::Diff diff = before.diff(m_authored);
    m_vm->spend(1000 * (1 + diff.members.size() + diff.spans.size()));

    movie::Movie live = m_movie;
    for (const MemberId id : diff.members) {
        if (!live.member(id))
            continue;
        movie::Member member = *live.member(id);
        if (takeTranslation(member, *before.member(id), *m_authored.member(id))) {
            forgetImage(id);
            movie::putExactly(live, member);
        }
    }
    for (const SpanId id : diff.spans)
        (void)live.put(*m_authored.span(id));
    replace(std::move(live));
}

const movie::Member* LiveMovie::memberNamed(std::string_view name, int cast)
{
    std::pair key(cast, std::string(name));
    if (const auto known = m_membersByName.find(key); known != m_membersByName.end())
        return m_movie.member(known->second);
    m_vm->spend(m_movie.nextMemberId().value);
    const movie::Member* found = m_movie.memberNamed(name, cast);
    if (found)
        m_membersByName.emplace(std::move(key), found->id);
    else
        m_missingName = name;
    return found;
}

void LiveMovie::putMember(movie::Member member)
{
    const movie::Member* old = m_movie.member(member.id);
    if (old && *old == member)
        return;
    if (!old || old->name != member.name || old->slot != member.slot)
        m_membersByName.clear();
    m_texts.erase(member.id);
    m_vm->spend(1000);
    adopt(m_movie.withMember(std::move(member)));
}

void LiveMovie::eraseMember(MemberId id)
{
    forgetImage(id);
    replace(m_movie.withoutMember(id));
}

void LiveMovie::setSettings(movie::Settings settings)
{
    adopt(m_movie.withSettings(std::move(settings)));
}

void LiveMovie::replace(movie::Movie movie)
{
    m_membersByName.clear();
    m_texts.clear();
    adopt(std::move(movie));
}

void LiveMovie::adopt(Result<movie::Movie> changed)
{
    if (!changed)
        throw lingo::ScriptError(changed.error().message);
    // The old members outlive the call, so that no new one can be taken for one of them by its address.
    std::swap(m_movie, *changed);
    m_onMembersChanged();
}

lingo::Value LiveMovie::image(MemberId id) const
{
    const auto found = m_images.find(id);
    return found == m_images.end() ? lingo::Value() : found->second;
}

void LiveMovie::publishImages()
{
    for (const auto& [id, value] : m_images) {
        auto& image = lingo::foreignOf<Image>(value);
        const movie::Member* member = m_movie.member(id);
        if (!image.takeChange() || !member || !member->as<movie::Bitmap>())
            continue;
        movie::Member drawn = *member;
        drawn.as<movie::Bitmap>()->drawn = image.shown();
        putMember(std::move(drawn));
    }
}

void LiveMovie::trace(lingo::Heap& heap) const
{
    m_properties.trace(heap);
    for (const auto& [id, image] : m_images)
        heap.mark(image);
    for (const auto& [id, text] : m_texts)
        heap.mark(text);
}

void LiveMovie::addTo(lingo::StateHash& hash) const
{
    const auto& [vm, onMembersChanged, movie, name, asOpened, home, homeName, images, texts, properties, membersByName,
                 missingName, authored, chosenLanguage, hasLanguageChanged]
        = *this;
    // The name of the movie that it began with is only its file's.
    hash.add(isHome() ? "" : name, movie.settings().stageColor, properties.entries());
    hash.add(chosenLanguage, hasLanguageChanged);
    for (const movie::Cast& cast : movie.settings().casts)
        hash.add(cast.name);

    std::map<Slot, lingo::Value> imagesBySlot;
    for (const auto& [id, image] : images) {
        if (const movie::Member* member = movie.member(id))
            imagesBySlot[member->slot] = image;
    }
    std::map<Slot, std::optional<movie::Member>> changed;
    const movie::Movie& unchanged = isHome() ? authored : home;
    for (const MemberId id : movie.diff(unchanged).members) {
        const movie::Member* before = unchanged.member(id);
        if (!movie.member(id)) {
            changed.try_emplace(before->slot);
            continue;
        }
        // A live image reaches its member whenever anyone asks for a picture, so only the image counts.
        movie::Member member = *movie.member(id);
        if (auto* bitmap = member.as<movie::Bitmap>(); bitmap && images.contains(id))
            bitmap->drawn = before && before->as<movie::Bitmap>() ? before->as<movie::Bitmap>()->drawn : nullptr;
        if (const Slot slot = member.slot; !before || member != *before)
            changed[slot] = std::move(member);
    }
    hash.add(imagesBySlot, changed.size());
    for (const auto& [slot, member] : changed) {
        hash.add(slot, member.has_value());
        if (member)
            runtime::addTo(hash, *member);
    }
}

void LiveMovie::addTo(Footprint& footprint) const
{
    // A changed member makes its movie copy a part of the table of members.
    constexpr std::size_t bytesOfTableChunk = 2100;
    const std::vector<MemberId> changed = m_movie.diff(isHome() ? m_authored : m_home).members;
    footprint.add(changed.empty() ? 0 : bytesOfTableChunk);
    for (const MemberId id : changed)
        footprint.addMember(m_movie.member(id));
    footprint.addItemsOf(m_images);
    footprint.addItemsOf(m_texts);
    footprint.addItemsOf(m_properties.entries());
    footprint.addItemsOf(m_membersByName);
}

} // namespace footlight::runtime
