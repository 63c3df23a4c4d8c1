#include "model/media/SafeSvg.h"

#include "model/base/Translation.h"
#include "model/media/SvgLimits.h"

#include <QHash>

namespace footlight::media {

namespace {

/// librsvg draws nothing at all for an element whose filter has an `feDropShadow`. These are the steps that the
/// Filter Effects standard defines it by.
std::vector<SvgNode> dropShadowSteps(SvgNode shadow, int number)
{
    const QString source = QStringLiteral("footlight-source-%1").arg(number);
    const QString shape = QStringLiteral("footlight-shadow-%1").arg(number);
    // An offset of nothing gives the input a name, which it lacks when it is just the step before.
    SvgNode input{"feOffset", {{"result", source}}};
    if (const QString in = shadow.take(u"in"); !in.isEmpty())
        input.set("in", in);
    const SvgNode blur{"feGaussianBlur", {{"stdDeviation", shadow.take(u"stdDeviation", "2")}}};
    const SvgNode offset{"feOffset",
                         {{"dx", shadow.take(u"dx", "2")}, {"dy", shadow.take(u"dy", "2")}, {"result", shape}}};
    const SvgNode tint{"feComposite", {{"in2", shape}, {"operator", "in"}}};
    SvgNode merge{"feMerge", {}, {{"feMergeNode"}, {"feMergeNode", {{"in", source}}}}};
    for (const char* name : {"result", "x", "y", "width", "height", "color-interpolation-filters"}) {
        if (const QString value = shadow.take(QString(name)); !value.isEmpty())
            merge.set(name, value);
    }
    // What is left of the element says its color, by attributes, a style or a class.
    shadow.name = "feFlood";
    return {input, blur, offset, shadow, tint, merge};
}

class SvgCleaner {
public:
    SvgCleaner(const SvgNode& root, EmbeddingRoom& room)
        : m_prefix(root.name.chopped(root.tag().size()))
        , m_room(room)
    {
    }

    void clean(SvgNode& node)
    {
        node.name = node.tag().toString();
        cleanAttributes(node);
        std::vector<SvgNode> kept;
        for (SvgNode& child : node.children) {
            if (!isDrawable(child, node))
                continue;
            if (!child.name.isEmpty())
                clean(child);
            if (child.name == u"feDropShadow")
                std::ranges::move(dropShadowSteps(std::move(child), ++m_shadowCount), std::back_inserter(kept));
            else
                kept.push_back(std::move(child));
        }
        node.children = std::move(kept);
    }

    QStringList omissions;

private:
    void cleanAttributes(SvgNode& node)
    {
        const QString link = safeLink(node);
        if (const QString id = node.value(u"xml:id"); !id.isEmpty())
            node.set("id", node.value(u"id", id));
        std::erase_if(node.attributes, [](const SvgNode::Attribute& each) {
            return each.first == u"xmlns" || (each.first.contains(u':') && each.first != u"xml:space");
        });
        node.setLink(link);
    }

    QString safeLink(const SvgNode& node)
    {
        QString link = node.link();
        if (link.isEmpty() || link.startsWith(u'#'))
            return link;
        if (!link.startsWith(u"data:")) {
            if (node.showsPicture())
                omissions << QStringLiteral("the linked picture “%1”").arg(linkedFileName(link));
            else if (node.name == u"use")
                omissions << QStringLiteral("the linked drawing “%1”").arg(linkedFileName(link));
            return {};
        }
        if (!node.showsPicture())
            return {};
        const Result<QString> plain = plainPictureLink(link, m_room);
        if (!plain)
            omissions << QStringLiteral("an embedded picture (%1)").arg(QString::fromStdString(plain.error().message));
        return plain ? *plain : QString();
    }

    /// Elements of other vocabularies are editors' own notes, or XInclude, which reads files.
    bool isDrawable(const SvgNode& node, const SvgNode& parent)
    {
        static const QHash<QString, QString> unsupported{{"foreignObject", "HTML content"},
                                                         {"flowRoot", "flowed text"},
                                                         {"textArea", "flowed text"},
                                                         {"textPath", "text on a path"},
                                                         {"meshgradient", "a mesh gradient"}};
        if (node.name.contains(u':') && (m_prefix.isEmpty() || !node.name.startsWith(m_prefix)))
            return false;
        const QString what = unsupported.value(node.tag().toString());
        // Inside a <switch>, the next element is drawn instead, so nothing is lost.
        if (!what.isEmpty() && parent.name != u"switch")
            omissions << what;
        return what.isEmpty() && node.tag() != u"metadata";
    }

    QString m_prefix;
    EmbeddingRoom& m_room;
    int m_shadowCount = 0;
};

} // namespace

Result<QStringList> makeSafeToDraw(SvgNode& root, EmbeddingRoom& room)
{
    SvgCleaner cleaner(root, room);
    cleaner.clean(root);
    root.set("xmlns", "http://www.w3.org/2000/svg");
    if (const Result<void> checked = checkSvgLimits(root); !checked)
        return checked.error();
    cleaner.omissions.removeDuplicates();
    return cleaner.omissions;
}

} // namespace footlight::media
