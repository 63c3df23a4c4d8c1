#include "model/media/SvgTree.h"

#include "model/base/Translation.h"
#include "model/media/Inflate.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace footlight::media {

namespace {

constexpr qsizetype maxUnpackedSvgBytes = qsizetype{128} << 20;
/// librsvg's own limit.
constexpr int maxSvgElements = 1'000'000;

bool isGzip(const QByteArray& bytes)
{
    return bytes.startsWith("\x1f\x8b");
}

bool isSvgLink(const SvgNode::Attribute& attribute)
{
    return attribute.first == u"href" || attribute.first.endsWith(u":href");
}

/// XML allows nothing before its declaration, but a drawing that was pasted into a file often has a blank line there.
QByteArray fromFirstMark(const QByteArray& xml)
{
    const auto* first = std::find_if(xml.begin(), xml.end(), [](char byte) { return !QChar::isSpace(uchar(byte)); });
    return first != xml.end() && *first == '<' ? xml.mid(first - xml.begin()) : xml;
}

void writeSvgNode(QXmlStreamWriter& writer, const SvgNode& node)
{
    if (node.name.isEmpty()) {
        writer.writeCharacters(node.text);
        return;
    }
    writer.writeStartElement(node.name);
    for (const auto& [name, value] : node.attributes)
        writer.writeAttribute(name, value);
    for (const SvgNode& child : node.children)
        writeSvgNode(writer, child);
    writer.writeEndElement();
}

} // namespace

QString SvgNode::value(QStringView attribute, const QString& otherwise) const
{
    const auto found = std::ranges::find_if(attributes, [&](const Attribute& each) { return each.first == attribute; });
    return found == attributes.end() ? otherwise : found->second;
}

void SvgNode::set(const QString& attribute, const QString& value)
{
    take(attribute);
    attributes.emplace_back(attribute, value);
}

QString SvgNode::take(QStringView attribute, const QString& otherwise)
{
    QString held = value(attribute, otherwise);
    std::erase_if(attributes, [&](const Attribute& each) { return each.first == attribute; });
    return held;
}

QString SvgNode::link() const
{
    const auto found = std::ranges::find_if(attributes, isSvgLink);
    return value(u"href", found == attributes.end() ? QString() : found->second).trimmed();
}

void SvgNode::setLink(const QString& link)
{
    const auto found = std::ranges::find_if(attributes, isSvgLink);
    const QString spelling = found == attributes.end() ? QStringLiteral("href") : found->first;
    std::erase_if(attributes, isSvgLink);
    if (!link.isEmpty())
        attributes.emplace_back(spelling, link);
}

bool isSvg(const QByteArray& bytes)
{
    // The reader would decode a whole picture as text before it gave up.
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8"))
        return false;
    constexpr qsizetype longestProlog = 1 << 16;
    const Result<QByteArray> prolog = isGzip(bytes) ? inflated(bytes, longestProlog) : bytes.left(longestProlog);
    QXmlStreamReader reader(prolog ? fromFirstMark(*prolog) : QByteArray());
    reader.setNamespaceProcessing(false);
    return reader.readNextStartElement() && SvgNode{reader.qualifiedName().toString()}.tag() == u"svg";
}

Result<SvgNode> parseSvg(const QByteArray& bytes)
{
    const Result<QByteArray> xml = isGzip(bytes) ? inflated(bytes, maxUnpackedSvgBytes + 1) : bytes;
    if (!xml)
        return xml.error();
    if (isGzip(bytes) && xml->size() > maxUnpackedSvgBytes)
        return Error{translated("the SVG unpacks to more than the limit of %1 MB", maxUnpackedSvgBytes >> 20)};
    QXmlStreamReader reader(fromFirstMark(*xml));
    // Drawings that were cut out of web pages use prefixes that they do not declare.
    reader.setNamespaceProcessing(false);
    std::vector<SvgNode> open;
    for (int count = 0; !reader.atEnd();) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (std::ssize(open) == maxSvgDepth)
                return Error{translated("the SVG nests more than %1 elements deep", maxSvgDepth)};
            if (++count > maxSvgElements)
                return Error{translated("the SVG has more than the limit of %1 elements", maxSvgElements)};
            SvgNode& node = open.emplace_back(SvgNode{reader.qualifiedName().toString()});
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                node.attributes.emplace_back(attribute.qualifiedName().toString(), attribute.value().toString());
        } else if (reader.isEndElement()) {
            SvgNode closed = std::move(open.back());
            open.pop_back();
            if (open.empty())
                return closed;
            open.back().children.push_back(std::move(closed));
        } else if (reader.isCharacters() && !open.empty()) {
            open.back().children.push_back({.text = reader.text().toString()});
        }
    }
    return Error{
        translated("the SVG is damaged at line %1: %2", reader.lineNumber(), reader.errorString().toStdString())};
}

QByteArray svgText(const SvgNode& root)
{
    // Writing to a string and encoding it once is much quicker than encoding each name and value.
    QString text;
    QXmlStreamWriter writer(&text);
    writeSvgNode(writer, root);
    return text.toUtf8();
}

} // namespace footlight::media
