#include "tests/model/director/DirectorFile.h"

#include "tests/model/director/ChunkWriter.h"

namespace footlight::tests {

namespace {

Bytes shortString(const std::string& text)
{
    return text.empty() ? Bytes() : Bytes().u8(0, std::ssize(text)).put(1, text);
}

/// The header is padded out to the table.
Bytes itemList(Bytes header, std::size_t table, const std::vector<std::string>& items)
{
    header.u32(0, static_cast<int>(table)).u16(table, std::ssize(items));
    std::string data;
    for (const std::string& item : items) {
        header.u32(header.size(), std::ssize(data));
        data += item;
    }
    return header.u32(header.size(), std::ssize(data)) + data;
}

Bytes memberChunk(const StoredMember& member, int version, std::int64_t scriptNumber)
{
    const Bytes info
        = itemList(Bytes().u32(12, member.flags).u32(16, scriptNumber), 20,
                   {member.script, shortString(member.name), shortString(member.folder), shortString(member.fileName)});
    if (version == 4)
        return Bytes().u16(0, 2 + std::ssize(member.data)).u32(2, std::ssize(info)).u8(6, member.type).u8(7, 0)
               + member.data + info;
    return Bytes().u32(0, member.type).u32(4, std::ssize(info)).u32(8, std::ssize(member.data)) + info + member.data;
}

/// Font 1 is from a Macintosh, and font 2 from Windows.
Bytes fontMap()
{
    return Bytes()
        .u32(0, 44)
        .u32(16, 2)
        .u16(40, 1)
        .u16(42, 1)
        .u32(44, 10)
        .u16(48, 2)
        .u16(50, 2)
        .u32(52, 6)
        .put(56, "Geneva")
        .u32(62, 5)
        .put(66, "Arial");
}

Bytes markerChunk(const std::map<Frame, std::string>& markers)
{
    Bytes table = Bytes().u16(0, std::ssize(markers));
    std::string text;
    for (const auto& [frame, name] : markers) {
        table.u16(table.size(), frame).u16(table.size(), std::ssize(text));
        text += name;
    }
    return table.u32(table.size(), std::ssize(text)) + text;
}

} // namespace

StoredMember storedScript(const std::string& name, const std::string& source, int kind)
{
    return {.type = 11, .data = Bytes().u16(0, kind), .name = name, .script = source};
}

StoredMember storedShape(Size size)
{
    return {.type = 8, .data = Bytes().u16(0, 1).rect(2, Rect::at({}, size)).u16(10, 1).u8(14, 1).u8(15, 2).u8(16, 5)};
}

StoredMember storedBitmap(Size size, int depth, const std::string& pixels, int palette)
{
    const int pitch = (size.width * depth + 15) / 16 * 2;
    return {.type = 1,
            .data = Bytes()
                        .u16(0, 0x8000 | pitch)
                        .rect(2, Rect::at({10, 20}, size))
                        .u16(18, 21)
                        .u16(20, 13)
                        .u8(23, depth)
                        .slot(24, {palette > 0 ? -1 : 0, palette}),
            .media = {{"BITD", pixels}}};
}

StoredMember storedField(const std::string& text, const std::vector<std::pair<int, int>>& runs)
{
    Bytes styles = Bytes().u16(0, std::ssize(runs));
    for (const auto& [start, font] : runs) {
        const bool isSecond = styles.size() == 22;
        styles += Bytes()
                      .u32(0, start)
                      .u16(8, font)
                      .u8(10, isSecond ? 1 : 0)
                      .u16(12, 14)
                      .u16(14, isSecond ? 0xffff : 0)
                      .u16(18, 0);
    }
    return {
        .type = 3,
        .data = Bytes().u8(0, 1).u8(1, 2).u16(4, 1).put(6, std::string(6, '\xff')).rect(14, {0, 0, 100, 30}).u8(25, 1),
        .media = {{"STXT", Bytes().u32(0, 12).u32(4, std::ssize(text)).u32(8, std::ssize(styles)) + text + styles}}};
}

StoredScore::StoredScore(int version)
    : m_version(version)
{
}

void StoredScore::set(Channel channel, const StoredSprite& sprite)
{
    Bytes record(std::string(recordSize(), '\0'));
    const int ink = sprite.ink | (sprite.size ? 0x80 : 0);
    const int type = sprite.member.number > 0 ? 16 : 0;
    const Size size = sprite.size.value_or(Size{77, 77});
    if (m_version == 4)
        record.u8(1, type).u8(5, ink).u8(2, sprite.color).u16(6, sprite.member.number).u16(16, sprite.script.number);
    else if (m_version == 5)
        record.u8(0, type).u8(1, ink).u8(10, sprite.color).slot(2, sprite.member).slot(6, sprite.script);
    else
        record.u8(0, type).u8(1, ink).u8(2, sprite.color).slot(4, sprite.member);
    record.rect(m_version == 4 ? 8 : 12, {sprite.loc.x, sprite.loc.y, size.width, size.height});
    poke(recordOf(channel), 0, record);
}

void StoredScore::poke(int record, std::size_t at, std::string_view bytes)
{
    m_patches += Bytes().u16(0, std::ssize(bytes)).u16(2, static_cast<int>(record * recordSize() + at)).put(4, bytes);
}

void StoredScore::endFrames(int count)
{
    for (int frame = 0; frame < count; ++frame) {
        m_frames += Bytes().u16(0, 2 + std::ssize(m_patches)).put(2, m_patches);
        m_patches.clear();
    }
}

std::string StoredScore::chunk() const
{
    const int layout = m_version == 4 ? 4 : m_version == 5 ? 7 : m_version == 6 ? 11 : 13;
    std::string stream = Bytes()
                             .u32(0, 20 + std::ssize(m_frames))
                             .u32(4, 20)
                             .u16(12, layout)
                             .u16(14, static_cast<int>(recordSize()))
                             .u16(16, 1006)
                             .u16(18, 150)
                         + m_frames;
    if (m_version < 6)
        return stream;
    std::vector<std::string> entries{stream, ""};
    Bytes list = Bytes().u32(0, std::ssize(spans));
    for (const ListedSpan& span : spans) {
        Bytes behaviors;
        for (const auto& [script, parameters] : span.behaviors) {
            behaviors += Bytes().slot(0, script).u32(4, parameters.empty() ? 0 : std::ssize(entries));
            entries.push_back(parameters + '\0' + "leftover");
        }
        list.u32(list.size(), std::ssize(entries));
        entries.push_back(
            Bytes().u32(0, span.start).u32(4, span.end).u32(16, span.channel == 0 ? 0 : span.channel + 5).u32(40, 0));
        entries.push_back(behaviors);
        entries.push_back(span.name);
    }
    entries[1] = list;
    // With a spare place among the offsets, as real files may have.
    Bytes table = Bytes().u32(4, -3).u32(12, std::ssize(entries)).u32(16, std::ssize(entries) + 2).u32(20, 0);
    std::string data;
    for (const std::string& entry : entries) {
        table.u32(table.size(), std::ssize(data));
        data += entry;
    }
    return table.u32(table.size(), std::ssize(data)).u32(table.size(), 0) + data;
}

DirectorFile::DirectorFile(int version)
    : version(version)
    , score(version)
{
    const std::map<int, int> words{{4, 0x45d}, {5, 0x4c1},  {6, 0x4c7}, {7, 0x57e},
                                   {8, 0x640}, {10, 0x744}, {11, 0x782}};
    config.rect(4, {100, 50, 420, 290})
        .u16(12, 1)
        .u16(36, words.at(version))
        .u16(54, 15)
        .u16(56, 1)
        .u16(58, 1)
        .u32(96, 0);
}

std::string DirectorFile::bytes(std::size_t place) const
{
    constexpr int movie = 1024;
    ChunkWriter writer(isLittleEndian);
    Bytes settings = config;
    std::vector<std::string> castItems{""};
    for (int index = 0; index < std::ssize(casts); ++index) {
        const StoredCast& cast = casts[index];
        const int first = cast.members.empty() ? 1 : cast.members.begin()->first;
        const int owner = cast.path.empty() ? movie + index : movie;
        Bytes table;
        ScriptWriter scripts(version, writer);
        for (const auto& [number, member] : cast.members) {
            const int id
                = writer.add("CASt", memberChunk(member, version, member.code ? scripts.add(*member.code) : 0));
            table.u32(4 * static_cast<std::size_t>(number - first), id);
            for (const auto& [tag, payload] : member.media)
                writer.add(tag, payload, id);
        }
        scripts.finish(owner);
        if (!table.empty())
            writer.add("CAS*", table, owner);
        std::vector<std::string> links;
        links.reserve(cast.links.size());
        for (const int link : cast.links)
            links.push_back(Bytes().u16(0, link).u16(2, 0));
        if (!links.empty())
            writer.add("ccl ", itemList(Bytes(), 4, links), owner);
        if (index == 0)
            settings.u16(12, first);
        castItems.insert(castItems.end(),
                         {shortString(cast.name), shortString(cast.path), "", Bytes().u16(0, first).u32(4, owner)});
    }
    writer.add(version < 6 ? "VWCF" : "DRCF", settings, movie);
    writer.add("Fmap", fontMap(), movie);
    if (version > 4 && !isCast)
        writer.add("MCsL", itemList(Bytes().u16(6, std::ssize(casts)).u16(8, 4), 12, castItems), movie);
    if (!isCast) {
        writer.add("VWSC", score.chunk(), movie);
        writer.add("VWLB", markerChunk(markers), movie);
        if (!tiles.empty())
            writer.add("VWTL", tiles, movie);
    }
    return isCompressed ? writer.compressed(isCast ? "FGDC" : "FGDM") : writer.plain("MV93", place);
}

std::string projectorOf(const std::vector<std::pair<std::string, DirectorFile>>& files)
{
    std::string program = "MZ" + std::string(200, 'x');
    ChunkWriter archive(false);
    Bytes list = Bytes().u32(8, std::ssize(files)).u16(16, 20).u16(18, 4);
    Bytes pairs = Bytes().u32(0, 28 + 8 * std::ssize(files)).u32(16, std::ssize(files)).u32(32, 0);
    Bytes paths;
    for (int index = 0; const auto& [path, file] : files) {
        list.u32(list.size(), archive.addOutside("File", program.size()));
        program += file.bytes(program.size());
        pairs += Bytes().u32(0, std::ssize(paths)).u32(4, index++);
        paths += Bytes().u32(0, std::ssize(path)).put(4, path);
    }
    archive.add("List", list);
    archive.add("Dict", pairs + paths);
    return program + archive.plain("APPL", program.size());
}

director::Imported DirectorFile::import(const director::ImportOptions& options) const
{
    const Result<director::Imported> imported = director::importBytes(bytes(), {}, options);
    if (!imported)
        qFatal("The import failed: %s", imported.error().message.c_str());
    return *imported;
}

QString reportOf(const director::Imported& imported)
{
    std::string text;
    for (const director::Note& note : imported.notes)
        text += (text.empty() ? "" : "\n") + toString(note);
    return QString::fromStdString(text);
}

DirectorFile variedFile(int version)
{
    DirectorFile file(version);
    StoredScore loop(version);
    loop.set(1, {{-1, 1}, {110, 110}});
    loop.endFrames(2);
    file.members() = {
        {1, storedBitmap({2, 2}, 8, bytesOf({0, 35, 215, 255}))},
        {2, storedShape({30, 40})},
        {3, storedField("Hello there", {{0, 1}, {6, 2}})},
        {4, storedScript("Mover", "property pSpeed\ron exitFrame me\r  put pSpeed\rend")},
        {5, {.type = 2, .data = Bytes().rect(0, {100, 100, 120, 120}).u32(8, 0), .media = {{"SCVW", loop.chunk()}}}},
        {6, {.type = 4, .media = {{"CLUT", std::string(96, '\x40')}}}},
        {7, {.type = 6, .media = {{"sndH", Bytes().u32(44, 8000).u32(68, 8).u32(76, 1)}, {"sndS", "samples"}}}},
        {8, {.type = 10, .name = "Clip"}},
    };
    file.members()[4].code = {{"pSpeed"}, {{"exitFrame me", "property:pSpeed do:1 call:put"}}};
    file.markers = {{1, "Start"}, {4, "End"}};
    for (int frame = 1; frame <= 4; ++frame) {
        file.score.set(1, {{1, 1}, {10 * frame, 50}, {}, 0, {1, 4}});
        file.score.set(2, {{1, 1 + frame}, {50, 50}, Size{20, 20}});
        file.score.endFrames();
    }
    file.score.spans = {{1, 1, 4, {{{1, 4}, R"([#pSpeed: 5, #pList: ["a", point(1, 2), (member 1 of castLib 1)]])"}}}};
    return file;
}

} // namespace footlight::tests
