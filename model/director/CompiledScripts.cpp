#include "model/director/CompiledScripts.h"

#include "model/base/Translation.h"

#include <bit>
#include <cmath>

namespace footlight::director {

namespace {

constexpr std::size_t scriptSlotSize = 12;

double storedFloat(const Reader& bytes)
{
    const auto u64 = [&](std::size_t at) { return std::uint64_t{bytes.u32(at)} << 32 | bytes.u32(at + 4); };
    if (bytes.size() != 10)
        return std::bit_cast<double>(u64(0));
    constexpr int bias = 16383 + 63;
    return std::ldexp(static_cast<double>(u64(2)), (bytes.u16(0) & 0x7fff) - bias) * (bytes.s16(0) < 0 ? -1 : 1);
}

} // namespace

CompiledScripts::CompiledScripts(const SourceFile& file, int owner)
    : m_file(file)
{
    constexpr const char* what = "table of scripts";
    Reader context = file.container.child(owner, "LctX", what);
    m_isLate = !context.isEmpty();
    context = m_isLate ? context : file.container.child(owner, "Lctx", what);
    if (context.isEmpty() || context.u32(8) == 0)
        return;
    m_slots = context.part(context.u16(16), context.u32(8) * scriptSlotSize);
    const Reader names = file.container.chunk(context.u32(32), "Lnam", "table of names");
    for (std::size_t at = names.u16(16); std::ssize(m_names) < names.u16(18); at += 1 + names.u8(at))
        m_names.push_back(file.charset.decode(names.shortString(at)));
    for (std::size_t number = 1; file.config.version == 4 && number <= m_slots.size() / scriptSlotSize; ++number) {
        if (const Reader chunk = chunkOf(number); chunk.has(22, 2) && chunk.s16(22) >= 0)
            m_factories.emplace(chunk.s16(22) + 1, number);
    }
}

Reader CompiledScripts::chunkOf(std::size_t number) const
{
    const int id = number >= 1 && number <= m_slots.size() / scriptSlotSize
                       ? m_slots.s32((number - 1) * scriptSlotSize + 4)
                       : -1;
    return id < 0 ? Reader() : m_file.container.chunk(id, "Lscr", "compiled script");
}

std::vector<CompiledScript> CompiledScripts::script(std::size_t number) const
{
    const Reader chunk = chunkOf(number);
    if (chunk.isEmpty())
        return {};
    std::vector scripts{read(chunk)};
    for (auto [factory, end] = m_factories.equal_range(number); factory != end; ++factory)
        scripts.push_back(read(chunkOf(factory->second)));
    return scripts;
}

std::string CompiledScripts::nameOf(int id) const
{
    return id >= 0 && id < std::ssize(m_names) ? m_names[id] : std::string();
}

/// The record has a count at that place, and then an offset into the script.
std::vector<std::string> CompiledScripts::namesAt(const Reader& script, const Reader& record, std::size_t at) const
{
    const auto count = static_cast<std::size_t>(record.u16(at));
    const Reader ids = count > 0 ? script.part(record.u32(at + 2), 2 * count) : Reader();
    m_file.container.spend(ids.size());
    std::vector<std::string> names;
    names.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        names.push_back(nameOf(ids.s16(2 * index)));
    return names;
}

void CompiledScripts::readConstants(const Reader& chunk, CompiledScript& script) const
{
    enum Type { String = 1, Integer = 4, Float = 9, JavaScript = 11 };
    const std::size_t size = script.version == 4 ? 6 : 8;
    for (int index = 0; index < chunk.u16(78) && !script.isJavaScript; ++index) {
        const Reader record = chunk.part(chunk.u32(80) + index * size, size);
        const int type = record.u16(size - 6);
        script.isJavaScript = type == JavaScript;
        if (type != String && type != Float) {
            script.constants.emplace_back(record.s32(size - 4));
            continue;
        }
        const Reader data = chunk.from(chunk.u32(88) + record.u32(size - 4));
        const Reader bytes = data.part(4, data.u32(0));
        m_file.container.spend(bytes.size());
        if (type == Float)
            script.constants.emplace_back(storedFloat(bytes));
        else
            script.constants.emplace_back(m_file.charset.decode(bytes.terminatedString()));
    }
}

CompiledScript CompiledScripts::read(const Reader& chunk) const
{
    CompiledScript script{.container = &m_file.container,
                          .names = &m_names,
                          .version = m_file.config.version,
                          .factory = nameOf(chunk.s16(48))};
    script.step = m_isLate ? 1 : script.version == 4 ? 6 : 8;
    readConstants(chunk, script);
    if (script.isJavaScript)
        return script;
    script.properties = namesAt(chunk, chunk, 60);
    script.globals = namesAt(chunk, chunk, 66);
    const std::size_t size = m_isLate ? 46 : 42;
    for (int index = 0; index < chunk.u16(72); ++index) {
        const Reader record = chunk.part(chunk.u32(74) + index * size, size);
        script.handlers.push_back({nameOf(record.s16(0)), namesAt(chunk, record, 12), namesAt(chunk, record, 18),
                                   namesAt(chunk, record, 24), chunk.part(record.u32(8), record.u32(4))});
        m_file.container.spend(script.handlers.back().code.size());
    }
    return script;
}

} // namespace footlight::director
