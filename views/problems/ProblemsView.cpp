#include "views/problems/ProblemsView.h"

#include "views/cast/LinkedFiles.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include <algorithm>

namespace footlight::views {

namespace {

constexpr int problemPlaceRole = Qt::AccessibleDescriptionRole;

/// An icon, the problem wrapped to the list's width, and its place in a quieter color.
class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(QListWidget* list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_list->viewport()->width();
        const QRect room(0, 0, std::max(width - indent - margin, 1), 0);
        const QRect words = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return {width, words.height() + option.fontMetrics.height() + fixHeight(index) + 2 * margin};
    }

    void updateEditorGeometry(QWidget* fix, const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        const QSize size = fix->sizeHint().boundedTo(option.rect.size() - QSize(indent + margin, 0));
        fix->setGeometry({{option.rect.left() + indent, option.rect.bottom() - margin - size.height()}, size});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_list->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_list);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect words = option.rect.adjusted(indent, margin, -margin, -margin - fixHeight(index));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.left() + margin, words.top(), iconSide, option.fontMetrics.height()});
        painter->save();
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(words, Qt::TextWordWrap, index.data().toString());
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(
            words, Qt::AlignBottom | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data(problemPlaceRole).toString(), Qt::ElideMiddle, words.width()));
        painter->restore();
    }

private:
    int fixHeight(const QModelIndex& index) const
    {
        const QWidget* fix = m_list->indexWidget(index);
        return fix ? fix->sizeHint().height() + margin : 0;
    }

    static constexpr int margin = 6;
    static constexpr int iconSide = 16;
    static constexpr int indent = iconSide + 2 * margin;

    QListWidget* m_list;
};

QIcon severityIcon(const runtime::Problem& problem)
{
    return icon(problem.diagnostic.severity == Severity::Error ? QStringLiteral("error") : QStringLiteral("warning"));
}

QString placeOfProblem(const movie::Movie& movie, const runtime::Problem& problem)
{
    const movie::Member* member = movie.member(problem.diagnostic.member);
    if (member && problem.diagnostic.line > 0)
        return ProblemsView::tr("Script “%1”, line %2")
            .arg(memberTitle(movie, member->id), QString::number(problem.diagnostic.line));
    if (problem.cell)
        return ProblemsView::tr("Languages, %1").arg(QString::fromStdString(problem.cell->language));
    if (problem.clip)
        return ProblemsView::tr("Clip “%1”").arg(memberTitle(movie, problem.clip));
    if (const movie::Span* span = movie.span(problem.span))
        return capitalized(spanPlace(*span));
    if (!member)
        return {};
    return ProblemsView::tr("Cast “%1”, member %2")
        .arg(QString::fromStdString(movie.settings().casts[member->slot.cast - 1].name),
             QString::number(member->slot.number));
}

} // namespace

ProblemsView::ProblemsView(Document& document, runtime::MediaSource& media, LinkedFiles& links, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_links(links)
    , m_finder(&media)
    , m_list(new QListWidget(this))
    , m_note(noteLabel(QStringLiteral("problemsNote"), this))
{
    constexpr int settlingTime = 300;
    setMinimumWidth(260);
    setFocusProxy(m_list);
    m_list->setObjectName(QStringLiteral("problemList"));
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new ProblemDelegate(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setMargin(12);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);

    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingTime);
    connect(&m_settling, &QTimer::timeout, this, &ProblemsView::refresh);
    connect(&document, &Document::changed, this, [this] { m_settling.start(); });
    connect(&links, &LinkedFiles::statesChanged, this, [this] { m_settling.start(); });
    // The ids in the rows mean nothing in another movie.
    connect(&document, &Document::wasReset, this, [this] {
        m_problems.clear();
        m_places.clear();
        showProblems();
        m_settling.start();
    });
    const auto follow = [this](const QModelIndex& index) { goTo(index.row()); };
    connect(m_list, &QListWidget::clicked, this, follow);
    connect(m_list, &QListWidget::activated, this, follow);
    showProblems();
    m_settling.start();
}

QIcon ProblemsView::summaryIcon() const
{
    return m_problems.empty() ? icon(QStringLiteral("check")) : severityIcon(m_problems.front());
}

QSize ProblemsView::sizeHint() const
{
    return {340, 160};
}

void ProblemsView::refresh()
{
    constexpr std::size_t mostRows = 200;
    if (m_document.isInGesture()) {
        m_settling.start();
        return;
    }
    const movie::Movie movie = m_document.wholeMovie();
    std::vector<runtime::Problem> found = m_finder.find(movie);
    for (const auto state : {LinkedFiles::State::Missing, LinkedFiles::State::Unreadable}) {
        for (const MemberId id : m_links.membersIn(state)) {
            const QString message = tr("“%1”: %2").arg(memberTitle(movie, id), m_links.describe(*movie.member(id)));
            found.push_back({{.severity = Severity::Warning, .message = message.toStdString(), .member = id}});
        }
    }
    std::ranges::stable_partition(
        found, [](const runtime::Problem& each) { return each.diagnostic.severity == Severity::Error; });
    QStringList places;
    for (std::size_t row = 0; row < std::min(found.size(), mostRows); ++row)
        places.append(placeOfProblem(movie, found[row]));
    if (found == m_problems && places == m_places)
        return;
    m_problems = std::move(found);
    m_places = std::move(places);
    showProblems();
}

void ProblemsView::showProblems()
{
    // Rows are used again, so that the list stays where it was scrolled to while its problems are being mended.
    m_list->clearSelection();
    while (m_list->count() > m_places.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < m_places.size(); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setIcon(severityIcon(m_problems[row]));
        item->setText(QString::fromStdString(m_problems[row].diagnostic.message));
        item->setData(problemPlaceRole, m_places[row]);
        offerFix(row);
    }
    m_list->doItemsLayout();
    m_list->setVisible(!m_problems.empty());
    const auto unlisted = std::ssize(m_problems) - m_places.size();
    if (m_problems.empty())
        showOrHide(m_note,
                   tr("All is well. Every script compiles, every sprite can be reached, and nothing is missing."));
    else
        showOrHide(m_note, unlisted > 0 ? tr("…and %1 more.").arg(unlisted) : QString());
    emit problemsChanged();
}

void ProblemsView::offerFix(int row)
{
    m_list->removeItemWidget(m_list->item(row));
    const std::optional<runtime::Fix>& offered = m_problems[row].fix;
    if (!offered)
        return;
    const QString title = QString::fromStdString(offered->title);
    auto* button = new QPushButton(plainMenuText(title));
    button->setObjectName(QStringLiteral("fixProblem"));
    connect(button, &QPushButton::clicked, this, [this, title, fix = *offered] {
        m_document.finishTyping();
        m_document.apply(title, runtime::applyFix(m_document.wholeSettledMovie(), fix));
        refresh();
    });
    m_list->setItemWidget(m_list->item(row), button);
}

void ProblemsView::goTo(int row)
{
    if (row < 0 || row >= std::ssize(m_problems))
        return;
    const runtime::Problem problem = m_problems[row];
    const Diagnostic& where = problem.diagnostic;
    const bool hasMember = m_document.movie().member(where.member) != nullptr;
    const std::vector<movie::Opening>& open = m_document.movie().openings();
    if (problem.span && problem.clip != (open.empty() ? MemberId() : open.back().clip)) {
        m_document.closeClips();
        if (problem.clip)
            m_document.openClip(problem.clip);
    }
    if (problem.cell) {
        emit translationRequested(*problem.cell);
    } else if (hasMember && where.line > 0) {
        emit scriptRequested(where.member, where.line, where.column);
    } else if (const movie::Span* span = m_document.movie().span(problem.span)) {
        m_document.setFrame(std::clamp(m_document.frame(), span->start, span->end));
        m_document.select({.spans = {problem.span}});
        emit spanReached(problem.behavior);
    } else if (hasMember) {
        m_document.select({.members = {where.member}});
        emit memberReached();
    }
}

} // namespace footlight::views
