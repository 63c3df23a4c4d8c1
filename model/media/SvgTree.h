#pragma once

#include "model/base/Result.h"

#include <QByteArray>
#include <QString>

#include <utility>
#include <vector>

namespace footlight::media {

/// librsvg draws by recursion, so this bounds how deeply elements may nest or refer to one another.
inline constexpr int maxSvgDepth = 256;

/// An element of an SVG file or, if it has no name, a piece of text. Names keep their prefixes.
struct SvgNode {
    using Attribute = std::pair<QString, QString>;

    QString name;
    std::vector<Attribute> attributes;
    std::vector<SvgNode> children;
    QString text;

    /// The name without its prefix.
    QStringView tag() const { return QStringView(name).sliced(name.indexOf(u':') + 1); }
    QString value(QStringView attribute, const QString& otherwise = {}) const;
    void set(const QString& attribute, const QString& value);
    /// Removes the attribute, and gives what it held.
    QString take(QStringView attribute, const QString& otherwise = {});
    /// The value of `href`, under any prefix.
    QString link() const;
    /// Sets `href` where the element has it. An empty link removes it.
    void setLink(const QString& link);
    /// Whether the link is to a picture.
    bool showsPicture() const { return tag() == u"image" || tag() == u"feImage"; }
};

/// Whether the bytes are XML whose root is `svg`, plain or gzipped.
bool isSvg(const QByteArray& bytes);

/// Entities are expanded. Comments, the DOCTYPE and processing instructions are left out.
Result<SvgNode> parseSvg(const QByteArray& bytes);
QByteArray svgText(const SvgNode& root);

} // namespace footlight::media
