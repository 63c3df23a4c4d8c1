#include "tests/model/director/CompiledFile.h"

#include <QHash>

namespace footlight::tests {

namespace {

constexpr int firstLateVersion = 10;

qsizetype placeIn(QStringList& list, const QString& item)
{
    if (!list.contains(item))
        list.append(item);
    return list.indexOf(item);
}

/// The numbers are written out, so that the importer's own are checked against them.
int opcodeOf(const QString& word)
{
    static const QHash<QString, int> opcodes{
        {"exit", 0x01},     {"*", 0x04},        {"+", 0x05},         {"-", 0x06},           {"negate", 0x09},
        {"&", 0x0a},        {"<", 0x0c},        {"<=", 0x0d},        {"<>", 0x0e},          {"=", 0x0f},
        {">=", 0x11},       {"and", 0x12},      {"or", 0x13},        {"not", 0x14},         {"chunk", 0x17},
        {"field", 0x1b},    {"tell", 0x1c},     {"endTell", 0x1d},   {"list", 0x1e},        {"propList", 0x1f},
        {"integer", 0x41},  {"do", 0x42},       {"of", 0x43},        {"string", 0x44},      {"symbol", 0x45},
        {"global", 0x49},   {"property", 0x4a}, {"parameter", 0x4b}, {"local", 0x4c},       {"setGlobal", 0x4f},
        {"setLocal", 0x52}, {"jump", 0x53},     {"back", 0x54},      {"unless", 0x55},      {"call", 0x57},
        {"put", 0x59},      {"numbered", 0x5c}, {"the", 0x5f},       {"setNumbered", 0x5d}, {"dot", 0x61},
        {"setDot", 0x62},   {"peek", 0x64},     {"discard", 0x65},   {"method", 0x67},      {"unknown", 0x3f}};
    if (!opcodes.contains(word))
        qFatal("There is no instruction “%s”", qPrintable(word));
    return opcodes[word];
}

} // namespace

ScriptWriter::ScriptWriter(int version, ChunkWriter& chunks)
    : m_version(version)
    , m_step(version >= firstLateVersion ? 1
             : version == 4              ? 6
                                         : 8)
    , m_chunks(chunks)
{
}

Bytes ScriptWriter::assembled(const QString& code, Scope& scope, QStringList& strings)
{
    Bytes bytes;
    QHash<QString, qsizetype> labels;
    std::vector<std::pair<qsizetype, QString>> jumps;
    for (QString word : code.split(' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        word.toInt(&isNumber);
        word = isNumber ? "integer:" + word : word.startsWith('\'') ? "string:" + word.mid(1) : word;
        const QString name = word.section(':', 0, 0);
        const QString operand = word.section(':', 1);
        if (word.endsWith(':')) {
            labels[name] = std::ssize(bytes);
            continue;
        }
        qsizetype value = operand.toInt(&isNumber);
        if (name == "jump" || name == "back" || name == "unless")
            jumps.emplace_back(std::ssize(bytes), operand);
        else if (name == "string" || name == "parameter" || name.endsWith("ocal"))
            value = m_step
                    * placeIn(name == "string"      ? strings
                              : name == "parameter" ? scope.parameters
                                                    : scope.locals,
                              operand);
        else if (!isNumber && !operand.isEmpty())
            value = placeIn(m_names, operand);
        bytes += operand.isEmpty() ? Bytes().u8(0, opcodeOf(name)) : Bytes().u8(0, opcodeOf(name) + 0x40).u16(1, value);
    }
    for (const auto& [place, label] : jumps)
        bytes.u16(place + 1, std::abs(labels[label] - place));
    return bytes.u8(bytes.size(), opcodeOf("exit"));
}

Bytes ScriptWriter::idsOf(const QStringList& names)
{
    Bytes ids;
    for (const QString& name : names)
        ids.u16(ids.size(), placeIn(m_names, name));
    return ids;
}

std::int64_t ScriptWriter::add(const StoredCode& script)
{
    Bytes chunk = Bytes().u16(22, -1).u16(48, -1).u32(88, 0);
    const auto append = [&](const std::string& bytes) { return std::ssize(chunk += bytes) - std::ssize(bytes); };
    chunk.u16(60, script.properties.size()).u32(62, append(idsOf(script.properties)));
    Bytes records;
    QStringList strings;
    for (const StoredHandler& handler : script.handlers) {
        Scope scope{handler.header.split(' ')};
        Bytes record = Bytes().u16(0, placeIn(m_names, scope.parameters.takeFirst()));
        const Bytes code = assembled(handler.code, scope, strings);
        record.u32(4, std::ssize(code)).u32(8, append(code));
        record.u16(12, scope.parameters.size()).u32(14, append(idsOf(scope.parameters)));
        record.u16(18, scope.locals.size()).u32(20, append(idsOf(scope.locals)));
        records += record.u16(m_version >= firstLateVersion ? 44 : 40, 0);
    }
    chunk.u16(72, std::ssize(script.handlers)).u32(74, append(records));
    Bytes constants;
    Bytes data;
    for (const QString& text : std::as_const(strings)) {
        const std::size_t type = m_version == 4 ? 0 : 2;
        constants += Bytes().u16(type, 1).u32(type + 2, std::ssize(data));
        data += Bytes().u32(0, text.size() + 1).put(4, text.toStdString() + '\0');
    }
    chunk.u16(78, strings.size()).u32(80, append(constants));
    chunk.u32(88, append(data));
    m_scripts.push_back(m_chunks.add("Lscr", chunk));
    return std::ssize(m_scripts);
}

void ScriptWriter::finish(int owner)
{
    if (m_scripts.empty())
        return;
    Bytes names = Bytes().u16(16, 20).u16(18, m_names.size());
    for (const QString& name : std::as_const(m_names))
        names += Bytes().u8(0, name.size()).put(1, name.toStdString());
    Bytes table = Bytes().u32(8, std::ssize(m_scripts)).u16(16, 36).u32(32, m_chunks.add("Lnam", names));
    for (const int id : m_scripts)
        table += Bytes().u32(4, id).u32(8, 0);
    m_chunks.add(m_version >= firstLateVersion ? "LctX" : "Lctx", table, owner);
}

} // namespace footlight::tests
