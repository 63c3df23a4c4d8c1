#include "model/media/SafeSvg.h"

#include "model/media/Picture.h"

#include <QXmlStreamReader>

namespace footlight::media {

namespace {

/// Qt draws and destroys an SVG by recursion.
constexpr int maxSvgDepth = 256;

bool isEmbeddedRaster(QStringView link)
{
    const QLatin1String marker("base64,");
    const qsizetype start = link.lastIndexOf(marker);
    return link.startsWith(u"data:") && start >= 0
           && measureRaster(QByteArray::fromBase64(link.sliced(start + marker.size()).toLatin1()));
}

void copySvgElement(const QXmlStreamReader& reader, QXmlStreamWriter& writer)
{
    const bool isImage = reader.qualifiedName().endsWith(u"image", Qt::CaseInsensitive);
    writer.writeStartElement(reader.qualifiedName().toString());
    QString link;
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        if (attribute.qualifiedName().endsWith(u"href"))
            link = attribute.value().trimmed().toString();
        else
            writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
    }
    // Qt knows only the older spelling, so this also makes SVG 2's plain `href` work.
    if (isImage ? isEmbeddedRaster(link) : link.startsWith(u'#'))
        writer.writeAttribute(QStringLiteral("xlink:href"), link);
}

} // namespace

bool isSvg(const QByteArray& bytes)
{
    // The reader would decode a whole picture as text before it gave up.
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8"))
        return false;
    constexpr qsizetype longestProlog = 1 << 16;
    QXmlStreamReader reader(bytes.left(longestProlog));
    reader.setNamespaceProcessing(false);
    return reader.readNextStartElement() && reader.name() == u"svg";
}

Result<QByteArray> selfContainedSvg(const QByteArray& bytes)
{
    QXmlStreamReader reader(bytes);
    reader.setNamespaceProcessing(false);
    QByteArray result;
    QXmlStreamWriter writer(&result);
    int depth = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (++depth > maxSvgDepth)
                return Error{"the SVG nests more than " + std::to_string(maxSvgDepth) + " elements deep"};
            copySvgElement(reader, writer);
        } else if (reader.isEndElement()) {
            --depth;
            writer.writeEndElement();
        } else if (reader.isCharacters()) {
            writer.writeCharacters(reader.text().toString());
        }
    }
    if (reader.hasError()) {
        return Error{"the SVG is damaged at line " + std::to_string(reader.lineNumber()) + ": "
                     + reader.errorString().toStdString()};
    }
    return result;
}

} // namespace footlight::media
