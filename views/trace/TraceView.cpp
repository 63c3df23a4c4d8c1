#include "views/trace/TraceView.h"

#include "model/runtime/trace/Tracer.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>
#include <span>

namespace footlight::views {

namespace {

using runtime::TraceEntry;
using runtime::TraceRow;

enum TraceColumn { WordsColumn, FrameColumn, TimesColumn };
enum TraceRole { EntryRole = Qt::UserRole, SpanRole, ScriptRole, LineRole };
enum TraceScope { InputAndMessages, OnlyInput, OnlyUnanswered, WithEvents };

/// Wraps a sentence to the room that its row has, which a tree does not do by itself.
class SentenceDelegate : public QStyledItemDelegate {
public:
    explicit SentenceDelegate(QTreeWidget* tree)
        : QStyledItemDelegate(tree)
        , m_tree(tree)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        int width = m_tree->columnWidth(WordsColumn);
        for (QModelIndex each = index; each.isValid(); each = each.parent())
            width -= m_tree->indentation();
        const QRect room(0, 0, std::max(width - indent - margin, narrowest), 0);
        return {width,
                option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_tree->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_tree);
        const QRect words = option.rect.adjusted(indent, margin, -margin, -margin);
        const auto picture = index.data(Qt::DecorationRole).value<QIcon>();
        picture.paint(painter, {option.rect.left() + 1, words.top(), iconSide, option.fontMetrics.height()});
        const QPalette::ColorRole plain = picture.isNull() ? QPalette::PlaceholderText : QPalette::Text;
        painter->save();
        painter->setPen(
            option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : plain));
        painter->drawText(words, Qt::TextWordWrap, index.data().toString());
        painter->restore();
    }

private:
    static constexpr int margin = 2;
    static constexpr int iconSide = 16;
    static constexpr int indent = iconSide + 6;
    static constexpr int narrowest = 60;

    QTreeWidget* m_tree;
};

void showTraceRow(QTreeWidgetItem& item, const TraceRow& row, bool isInput)
{
    const auto iconName = [&]() -> const char* {
        switch (row.tone) {
        case TraceRow::Tone::Plain:
            return isInput ? "select" : "trace-message";
        case TraceRow::Tone::Handler:
            return "behavior";
        case TraceRow::Tone::Unanswered:
            return "trace-unanswered";
        case TraceRow::Tone::Missed:
            return "warning";
        case TraceRow::Tone::Failed:
            return "error";
        case TraceRow::Tone::Aside:
            break;
        }
        return nullptr;
    }();
    item.setText(WordsColumn, QString::fromStdString(row.text));
    item.setIcon(WordsColumn, iconName ? icon(QString::fromLatin1(iconName)) : QIcon());
    item.setData(WordsColumn, SpanRole, row.span.value);
    item.setData(WordsColumn, ScriptRole, row.script.value);
    item.setData(WordsColumn, LineRole, row.line);
}

} // namespace

TraceView::TraceView(Document& document, player::PreviewPlayer& player, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_player(player)
    , m_tracer(std::make_shared<runtime::Tracer>())
    , m_tree(new QTreeWidget(this))
    , m_note(noteLabel(QStringLiteral("traceNote"), this))
{
    constexpr int pollingTime = 200;
    setMinimumWidth(380);
    setFocusProxy(m_tree);
    m_tree->setObjectName(QStringLiteral("traceTree"));
    m_tree->setAccessibleName(tr("Event trace"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderLabels({tr("What happened"), tr("Frame"), tr("Times")});
    m_tree->setIndentation(14);
    m_tree->setItemDelegateForColumn(WordsColumn, new SentenceDelegate(m_tree));
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    // A bar that came and went would change the wrapping, and with it the need for a bar.
    m_tree->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setSectionResizeMode(WordsColumn, QHeaderView::Stretch);
    for (const int column : {FrameColumn, TimesColumn})
        header->resizeSection(column, header->sectionSizeHint(column) + 4);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setMargin(12);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar());
    column->addWidget(m_tree, 1);
    column->addWidget(m_note, 1);

    player.setObserver(m_tracer.get());
    m_polling.setInterval(pollingTime);
    connect(&m_polling, &QTimer::timeout, this, [this] {
        if (m_revision != m_tracer->log().revision())
            refresh();
    });
    // The ids in the rows mean nothing in another movie.
    connect(&document, &Document::wasReset, this, [this] {
        m_tracer->restart();
        refresh();
    });
    connect(header, &QHeaderView::sectionResized, m_tree, &QTreeWidget::doItemsLayout);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &TraceView::fill);
    connect(m_tree, &QTreeWidget::itemClicked, this, &TraceView::goTo);
    connect(m_tree, &QTreeWidget::itemActivated, this, &TraceView::goTo);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &TraceView::offerPlaces);
}

TraceView::~TraceView()
{
    m_player.stop();
    m_player.setObserver(nullptr);
}

QLayout* TraceView::makeBar()
{
    m_filter = searchBox(tr("Filter"), QStringLiteral("traceFilter"), this);
    m_scope = new QComboBox(this);
    m_scope->setObjectName(QStringLiteral("traceScope"));
    m_scope->setAccessibleName(tr("Show"));
    m_scope->addItems({tr("Clicks, keys and messages"), tr("Clicks and keys"), tr("Unanswered"), tr("Every event")});
    QToolButton* clear = iconButton(QStringLiteral("clear"), tr("Clear the trace"), QStringLiteral("clearTrace"), this);
    connect(m_filter, &QLineEdit::textChanged, this, &TraceView::rebuild);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &TraceView::rebuild);
    connect(clear, &QToolButton::clicked, this, [this] {
        m_tracer->log().clear();
        refresh();
    });
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 4);
    bar->setSpacing(4);
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_scope);
    bar->addWidget(clear);
    return bar;
}

QSize TraceView::sizeHint() const
{
    return {480, 200};
}

void TraceView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
    m_polling.start();
}

void TraceView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    m_polling.stop();
}

void TraceView::rebuild()
{
    m_tree->clear();
    m_shown.clear();
    m_opened = 0;
    refresh();
}

void TraceView::refresh()
{
    const std::map<std::uint64_t, TraceEntry>& entries = m_tracer->log().entries();
    m_revision = m_tracer->log().revision();
    const bool wasAtEnd = m_tree->verticalScrollBar()->value() == m_tree->verticalScrollBar()->maximum();
    std::erase_if(m_shown, [&](const auto& each) {
        const bool isGone = !entries.contains(each.first);
        if (isGone)
            delete each.second.item;
        return isGone;
    });
    int position = 0;
    bool hasGrown = false;
    std::uint64_t latestInput = 0;
    for (const auto& [number, entry] : entries) {
        Shown& shown = m_shown[number];
        if (!shown.item && shown.revision != entry.revision && isWanted(entry)) {
            shown.item = new QTreeWidgetItem;
            shown.item->setData(WordsColumn, EntryRole, QVariant::fromValue<quint64>(number));
            m_tree->insertTopLevelItem(position, shown.item);
        }
        hasGrown = hasGrown || (shown.item && shown.revision != entry.revision);
        showEntry(shown, entry);
        position += shown.item ? 1 : 0;
        if (shown.item && entry.kind == TraceEntry::Kind::Input)
            latestInput = number;
    }
    // Someone who has scrolled back is reading, and must not have the rows pulled away.
    if (wasAtEnd && latestInput > m_opened) {
        if (const auto before = m_shown.find(std::exchange(m_opened, latestInput)); before != m_shown.end())
            before->second.item->setExpanded(false);
        m_shown[latestInput].item->setExpanded(true);
        fill(m_shown[latestInput].item);
    }
    if (wasAtEnd && hasGrown)
        m_tree->scrollToBottom();
    m_tree->setVisible(position > 0);
    const bool isNarrowed = !entries.empty() && (!m_filter->text().isEmpty() || m_scope->currentIndex() > 0);
    const QString empty = isNarrowed ? tr("Nothing in the trace matches.")
                                     : tr("Play the movie, then click or type. This tells what became of it.");
    showOrHide(m_note, position > 0 ? QString() : empty);
}

bool TraceView::isWanted(const TraceEntry& entry) const
{
    const int scope = m_scope->currentIndex();
    if ((scope == InputAndMessages && entry.kind == TraceEntry::Kind::Event)
        || (scope == OnlyInput && entry.kind != TraceEntry::Kind::Input)
        || (scope == OnlyUnanswered && entry.summary().tone < TraceRow::Tone::Unanswered))
        return false;
    const QString sought = m_filter->text().trimmed();
    return std::ranges::any_of(entry.rows, [&](const TraceRow& row) {
        return QString::fromStdString(row.text).contains(sought, Qt::CaseInsensitive);
    });
}

void TraceView::showEntry(Shown& shown, const TraceEntry& entry)
{
    const bool hasChanged = std::exchange(shown.revision, entry.revision) != entry.revision;
    if (!shown.item)
        return;
    shown.item->setText(FrameColumn, QString::number(entry.frame));
    shown.item->setText(TimesColumn, entry.count > 1 ? QString::number(entry.count) : QString());
    if (!hasChanged)
        return;
    showTraceRow(*shown.item, entry.summary(), entry.kind == TraceEntry::Kind::Input);
    for (const int column : {FrameColumn, TimesColumn})
        shown.item->setTextAlignment(column, Qt::AlignRight | Qt::AlignTop);
    shown.item->setChildIndicatorPolicy(entry.rows.size() > 1 ? QTreeWidgetItem::ShowIndicator
                                                              : QTreeWidgetItem::DontShowIndicator);
    qDeleteAll(shown.item->takeChildren());
    if (shown.item->isExpanded())
        fill(shown.item);
}

/// An entry's rows are made only once it is opened.
void TraceView::fill(QTreeWidgetItem* item)
{
    const auto entry = m_tracer->log().entries().find(item->data(WordsColumn, EntryRole).toULongLong());
    if (item->childCount() > 0 || entry == m_tracer->log().entries().end())
        return;
    std::vector<QTreeWidgetItem*> parents{item};
    for (const TraceRow& row : std::span(entry->second.rows).subspan(1)) {
        parents.resize(std::clamp<std::size_t>(row.depth, 1, parents.size()));
        auto* child = new QTreeWidgetItem(parents.back());
        showTraceRow(*child, row, false);
        parents.back()->setExpanded(true);
        parents.push_back(child);
    }
}

void TraceView::goTo(const QTreeWidgetItem* item)
{
    const SpanId span{item->data(WordsColumn, SpanRole).toUInt()};
    const MemberId script{item->data(WordsColumn, ScriptRole).toUInt()};
    if (m_document.movie().member(script))
        emit scriptRequested(script, item->data(WordsColumn, LineRole).toInt(), 0);
    else
        selectSpan(span, {});
}

void TraceView::selectSpan(SpanId id, MemberId script)
{
    m_document.closeClips();
    const movie::Span* span = m_document.movie().span(id);
    if (!span)
        return;
    const auto behavior = std::ranges::find(span->behaviors, script, &movie::Attachment::script);
    const int index = behavior == span->behaviors.end() ? -1 : static_cast<int>(behavior - span->behaviors.begin());
    // Moving the playhead would stop the movie.
    if (m_player.state() == player::Player::State::Stopped)
        m_document.setFrame(std::clamp(m_document.frame(), span->start, span->end));
    m_document.select({.spans = {id}});
    emit spanReached(index);
}

void TraceView::offerPlaces(QPoint position)
{
    const QTreeWidgetItem* item = m_tree->itemAt(position);
    if (!item)
        return;
    const SpanId span{item->data(WordsColumn, SpanRole).toUInt()};
    const MemberId script{item->data(WordsColumn, ScriptRole).toUInt()};
    const int line = item->data(WordsColumn, LineRole).toInt();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Select the &Sprite"), this, [this, span, script] { selectSpan(span, script); })
        ->setEnabled(m_document.movie().span(span) != nullptr);
    menu->addAction(tr("Open the S&cript"), this, [this, script, line] { emit scriptRequested(script, line, 0); })
        ->setEnabled(m_document.movie().member(script) != nullptr);
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

} // namespace footlight::views
