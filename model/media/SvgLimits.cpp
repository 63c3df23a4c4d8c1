#include "model/media/SvgLimits.h"

#include "model/base/Translation.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace footlight::media {

namespace {

class SvgGauge {
public:
    /// Of drawing an element with all that it holds and refers to.
    struct Cost {
        int depth = 0; ///< Zero while it is being measured.
        double work = 0;
        double returns = 0; ///< How often a `use` leads back into what is being drawn.
    };

    explicit SvgGauge(const SvgNode& root) { index(root); }

    /// Gives up once it is too deep.
    Cost costOf(const SvgNode& node, int above)
    {
        if (above > maxSvgDepth)
            return {1};
        if (const auto known = m_costs.constFind(&node); known != m_costs.cend())
            return *known;
        m_costs[&node] = {};
        Cost cost{1, workOf(node)};
        const auto follow = [&](const SvgNode* next, bool isNested) {
            const Cost below = next ? costOf(*next, above + 1) : Cost();
            const int closesCircle = next && isNested && below.depth == 0 ? 1 : 0;
            circles += closesCircle;
            cost.depth = std::max(cost.depth, below.depth + 1);
            cost.work += next && next->name.endsWith(u"Gradient") ? 0 : below.work;
            cost.returns += below.returns + closesCircle;
        };
        for (const SvgNode& child : node.children)
            follow(child.name.isEmpty() ? nullptr : &child, true);
        static const QRegularExpression reference(QStringLiteral(R"((?:^|url\(\s*['"]?)#([^'")]+))"));
        for (const auto& [name, value] : node.attributes) {
            if (name == u"href" ? !value.startsWith(u'#') : !value.contains(u"url("))
                continue;
            for (const QRegularExpressionMatch& found : reference.globalMatch(value))
                follow(m_named.value(found.captured(1)), node.name == u"use" && name == u"href");
        }
        return m_costs[&node] = cost;
    }

    double workWithoutRepeats = 0;
    int circles = 0;

private:
    static double workOf(const SvgNode& node) { return node.name == u"text" || node.name == u"filter" ? 30 : 1; }

    void index(const SvgNode& node)
    {
        workWithoutRepeats += workOf(node);
        if (const QString id = node.value(u"id"); !id.isEmpty() && !m_named.contains(id))
            m_named.insert(id, &node);
        for (const SvgNode& child : node.children)
            index(child);
    }

    QHash<QString, const SvgNode*> m_named;
    QHash<const SvgNode*, Cost> m_costs;
};

} // namespace

Result<void> checkSvgLimits(const SvgNode& root)
{
    SvgGauge gauge(root);
    const SvgGauge::Cost cost = gauge.costOf(root, 0);
    if (cost.depth > maxSvgDepth)
        return Error{translated("the SVG's elements refer to one another more than %1 deep", maxSvgDepth)};
    // librsvg goes round each circle once, but it does so within each of the others too.
    if (cost.work * std::pow(cost.returns + 1, gauge.circles) <= 500'000 + 50 * gauge.workWithoutRepeats)
        return {};
    return Error{gauge.circles > 1 ? translated("too many of the SVG's groups use themselves")
                                   : translated("the SVG repeats its elements too often to be drawn")};
}

} // namespace footlight::media
