#include "model/runtime/replay/WorldCopy.h"

#include "model/runtime/imaging/Image.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

/// What the standard containers take besides their elements.
constexpr std::size_t treeNodeBytes = 48;
constexpr std::size_t emptyDequeBytes = 600;
/// A changed member makes its movie copy a part of the table of members.
constexpr std::size_t tableChunkBytes = 2100;

} // namespace

// The structured bindings in this file stop compiling when their class gains a member, which must then be copied too.

SpritesCopy::SpritesCopy(const Sprites& sprites)
{
    const auto& [movie, media, channels, made, isScenery, last, hasShownText, showsTrails, loadedFrame, frameCount,
                 serial]
        = sprites;
    m_sprites.assign(channels.begin(), channels.begin() + last + 1);
    m_hasShownText = hasShownText;
    m_showsTrails = showsTrails;
    m_loadedFrame = loadedFrame;
    m_frameCount = frameCount;
    m_serial = serial;
}

void SpritesCopy::restore(Sprites& sprites) const
{
    std::fill_n(sprites.m_sprites.begin(), sprites.m_last + 1, Sprite{});
    std::fill_n(sprites.m_made.begin(), sprites.m_last + 1, Sprites::Made{});
    std::fill_n(sprites.m_isScenery.begin(), sprites.m_last + 1, 0);
    std::ranges::copy(m_sprites, sprites.m_sprites.begin());
    sprites.m_last = static_cast<Channel>(m_sprites.size()) - 1;
    sprites.m_hasShownText = m_hasShownText;
    sprites.m_showsTrails = m_showsTrails;
    sprites.m_loadedFrame = m_loadedFrame;
    sprites.m_frameCount = m_frameCount;
    sprites.m_serial = m_serial;
}

ScriptSetCopy::ScriptSetCopy(const ScriptSet& scripts)
{
    const auto& [vm, movies, movieName, entries, movieHandlers, allHandlers] = scripts;
    m_movies = movies;
    m_movieName = movieName;
    m_movieHandlers.assign(movieHandlers.begin(), movieHandlers.end());
    m_allHandlers.assign(allHandlers.begin(), allHandlers.end());
}

void ScriptSetCopy::restore(ScriptSet& scripts) const
{
    scripts.m_movies = m_movies;
    scripts.m_movieName = m_movieName;
    scripts.m_entries = &scripts.m_movies[m_movieName];
    scripts.m_movieHandlers = std::unordered_set(m_movieHandlers.begin(), m_movieHandlers.end());
    scripts.m_allHandlers = std::unordered_set(m_allHandlers.begin(), m_allHandlers.end());
}

std::size_t ScriptSetCopy::byteSize() const
{
    std::size_t bytes = (m_movieHandlers.size() + m_allHandlers.size()) * sizeof(lingo::Symbol);
    for (const auto& [name, entries] : m_movies) {
        for (const auto& [id, entry] : entries) {
            bytes += treeNodeBytes + sizeof(entry);
            for (const Diagnostic& diagnostic : entry.diagnostics)
                bytes += sizeof(diagnostic) + diagnostic.message.size() + diagnostic.file.size();
        }
    }
    return bytes;
}

WorldCopy::WorldCopy(World& world)
    : m_vm(world.vm)
    , m_state(static_cast<const WorldState&>(world))
    , m_sprites(world.sprites)
    , m_scripts(world.scripts)
    , m_defaults(*world.defaults)
{
    m_ownBytes = sizeof(*this) + m_vm.byteSize() + m_sprites.byteSize() + m_scripts.byteSize();
    const lingo::SymbolTable::Copy& symbols = m_vm.symbols();
    m_sharedBytes[&symbols]
        = symbols.letters.size() + symbols.ends.size() * sizeof(symbols.ends[0]) + symbols.isSpelled.size() / 8;
    countState();
    countForeigns();
    m_ownBytes += m_sharedBytes.size() * (treeNodeBytes + sizeof(*m_sharedBytes.begin()));
}

void WorldCopy::restore(World& world) const
{
    m_vm.restore(world.vm);
    static_cast<WorldState&>(world) = m_state;
    m_sprites.restore(world.sprites);
    m_scripts.restore(world.scripts);
    world.defaults = std::make_unique<Defaults>(m_defaults);
}

std::size_t WorldCopy::byteSize(const WorldCopy* earlier) const
{
    std::size_t bytes = m_ownBytes;
    for (const auto& [thing, size] : m_sharedBytes)
        bytes += earlier && earlier->m_sharedBytes.contains(thing) ? 0 : size;
    return bytes;
}

void WorldCopy::countState()
{
    const std::vector<MemberId> changed = m_state.movie.diff(m_state.tuning.reached).members;
    for (const MemberId id : changed)
        countMember(m_state.movie.member(id));
    countItems(m_state.picture.items);
    countItems(m_state.trails.m_left);
    countItems(m_state.canvas.m_rendered.items);
    countMember(m_state.canvas.m_drawing.get());
    countPixels(m_state.canvas.m_untouched.get());
    for (const SoundChannel& channel : m_state.m_mixer.m_channels)
        m_ownBytes += emptyDequeBytes + channel.queue.size() * sizeof(Voice);
    for (const std::string& warning : m_state.m_warnings)
        m_ownBytes += treeNodeBytes + sizeof(std::string) + warning.size();
    m_ownBytes
        += (changed.empty() ? 0 : tableChunkBytes) + emptyDequeBytes
           + m_state.input.undelivered.size() * sizeof(InputEvent)
           + m_state.trails.m_latest.size() * (2 * treeNodeBytes + sizeof(DisplayItem))
           + m_state.m_membersByName.size() * (treeNodeBytes + sizeof(*m_state.m_membersByName.begin()))
           + (m_state.settings.entries().size() + m_state.movieSettings.entries().size() + m_state.memberImages.size())
                 * (treeNodeBytes + sizeof(lingo::Value))
           + m_state.timeouts.size() * sizeof(lingo::Value);
}

void WorldCopy::countForeigns()
{
    constexpr std::size_t usualForeignBytes = 128;
    for (const auto& foreign : m_vm.heap().foreigns()) {
        const auto* image = dynamic_cast<const Image*>(foreign.get());
        m_ownBytes += usualForeignBytes + (image ? 0 : foreign->byteSize());
        countPixels(image ? &image->pixels() : nullptr);
    }
}

void WorldCopy::countItems(const std::vector<DisplayItem>& items)
{
    m_ownBytes += items.size() * sizeof(DisplayItem);
    for (const DisplayItem& item : items) {
        countMember(item.member.get());
        countItems(item.parts);
    }
}

void WorldCopy::countMember(const movie::Member* member)
{
    if (!member || member == m_state.tuning.reached.member(member->id))
        return;
    const auto* text = member->as<movie::Text>();
    m_sharedBytes[member] = sizeof(*member) + (text ? text->text.size() : 0);
    const auto countFile
        = [this](const movie::File& file) { m_sharedBytes[file.bytes.get()] = file.contents().size(); };
    if (member->script)
        countFile(*member->script);
    if (const movie::File* file = member->mediaFile())
        countFile(*file);
    if (const auto* bitmap = member->as<movie::Bitmap>())
        countPixels(bitmap->drawn.get());
}

void WorldCopy::countPixels(const Pixels* pixels)
{
    if (pixels)
        m_sharedBytes[pixels] = pixels->argb.size() * sizeof(std::uint32_t);
}

} // namespace footlight::runtime
