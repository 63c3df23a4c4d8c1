#include "views/inspector/LiveProperties.h"

#include "model/base/Unicode.h"
#include "model/runtime/probe/LiveState.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/PropertyEditor.h"
#include "views/preview/PreviewPlayer.h"

#include <QHeaderView>
#include <QRegularExpression>

namespace footlight::views {

namespace {

/// Rows are kept from one refresh to the next, and with them the scrolling and what is folded.
void fitLiveRows(QTreeWidgetItem& parent, qsizetype count)
{
    while (parent.childCount() > count)
        delete parent.takeChild(parent.childCount() - 1);
    while (parent.childCount() < count)
        (new QTreeWidgetItem(&parent))->setExpanded(true);
}

void setLiveCell(QTreeWidgetItem& row, int column, const QString& text, const QString& tip = {})
{
    if (row.text(column) == text)
        return;
    row.setText(column, text);
    row.setToolTip(column, plainToolTip(tip.isEmpty() ? text : tip));
}

/// "pLeftOver" gives "Left over".
QString wordsOfProperty(const std::string& name)
{
    static const QRegularExpression prefix(QStringLiteral(R"(^(p|my)(?=\p{Lu}))"));
    static const QRegularExpression gap(QStringLiteral(R"(_|(?<=\p{Ll})(?=\p{Lu}))"));
    return capitalized(QString::fromStdString(name).remove(prefix).replace(gap, " ").toLower());
}

QString wordsOfValue(const std::string& printed, PropertyKind kind)
{
    if (kind == PropertyKind::Boolean && (printed == "0" || printed == "1"))
        return printed == "1" ? LiveProperties::tr("Yes") : LiveProperties::tr("No");
    if (printed == "<Void>" || (printed == "0" && kind == PropertyKind::Member))
        return LiveProperties::tr("None");
    return QString::fromStdString(printed);
}

} // namespace

LiveProperties::LiveProperties(Document& document, runtime::MediaSource& media, player::PreviewPlayer& player,
                               QWidget* parent)
    : QTreeWidget(parent)
    , m_document(document)
    , m_media(media)
    , m_player(player)
{
    setObjectName(QStringLiteral("liveProperties"));
    setAccessibleName(tr("Live properties"));
    setHeaderLabels({tr("Property"), tr("Value")});
    setHeaderHidden(true);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setFrameShape(NoFrame);
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    // A click here must leave the keys to a game.
    setFocusPolicy(Qt::TabFocus);

    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &LiveProperties::refresh);
    connect(&document, &Document::selectionChanged, this, &LiveProperties::refresh);
    connect(&player, &player::Player::stateChanged, this, &LiveProperties::refresh);
}

void LiveProperties::refresh()
{
    runtime::Playback* playback = m_player.currentPlayback();
    const std::vector<SpanId>& spans = m_document.selection().spans;
    const movie::Span* span = playback && spans.size() == 1 ? m_document.movie().span(spans.front()) : nullptr;
    if (!span)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
    const auto behaviors = span ? runtime::liveBehaviors(playback->vm(), span->id) : std::nullopt;
    const bool hasInstances = behaviors && !behaviors->empty();
    if (hasInstances)
        showBehaviors(*span, *behaviors);
    else
        showNote(behaviors ? tr("No behavior is running here.") : tr("The playhead is outside this span."));
    emit availabilityChanged(hasInstances || (span && !span->behaviors.empty()));
}

void LiveProperties::showBehaviors(const movie::Span& span, const std::vector<runtime::LiveBehavior>& behaviors)
{
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    int rows = 0;
    fitLiveRows(*invisibleRootItem(), std::ssize(behaviors));
    for (int index = 0; index < topLevelItemCount(); ++index) {
        runtime::LiveBehavior behavior = behaviors[index];
        std::erase_if(behavior.properties,
                      [](const runtime::LiveProperty& each) { return equalFolded(each.name, "spriteNum"); });
        const std::vector<PropertySpec> specs
            = m_document.behaviors()
                  .describe(m_document.movie(), m_media, behavior.script, {span.channel, span.start})
                  .parameters;
        QTreeWidgetItem& heading = *topLevelItem(index);
        heading.setFirstColumnSpanned(true);
        heading.setFont(0, bold);
        const QString name = QString::fromStdString(behavior.name);
        setLiveCell(heading, 0, behavior.properties.empty() ? tr("%1 (no properties)").arg(name) : name);
        fitLiveRows(heading, std::ssize(behavior.properties));
        for (int row = 0; row < heading.childCount(); ++row) {
            const auto& [key, value] = behavior.properties[row];
            const auto spec = std::ranges::find(specs, key, &PropertySpec::key);
            setLiveCell(*heading.child(row), 0, spec == specs.end() ? wordsOfProperty(key) : labelOf(*spec),
                        QString::fromStdString(key));
            setLiveCell(*heading.child(row), 1,
                        wordsOfValue(value, spec == specs.end() ? PropertyKind::Expression : spec->kind));
        }
        rows += 1 + heading.childCount();
    }
    fitHeight(rows);
}

/// The height stays, so that the panel does not jump each time the playhead leaves the span.
void LiveProperties::showNote(const QString& note)
{
    fitLiveRows(*invisibleRootItem(), 1);
    QTreeWidgetItem& row = *topLevelItem(0);
    fitLiveRows(row, 0);
    row.setFirstColumnSpanned(true);
    row.setFont(0, {});
    setLiveCell(row, 0, note);
    if (!isVisible())
        fitHeight(1);
}

void LiveProperties::fitHeight(int rows)
{
    const int rowHeight = std::max(sizeHintForRow(0), fontMetrics().height());
    setFixedHeight(std::min(rows, std::clamp(window()->height() / 4 / rowHeight, 4, 14)) * rowHeight + 2);
}

} // namespace footlight::views
