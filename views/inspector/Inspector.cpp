#include "views/inspector/Inspector.h"

#include "model/media/MediaCache.h"
#include "views/Document.h"
#include "views/Icons.h"
#include "views/MemberLooks.h"
#include "views/PanelParts.h"
#include "views/form/PropertySheet.h"
#include "views/inspector/BehaviorList.h"
#include "views/inspector/Section.h"
#include "views/inspector/Subjects.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

#include <set>

namespace footlight::views {

Inspector::Inspector(Document& document, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_media(media)
{
    setObjectName(QStringLiteral("inspector"));
    setAccessibleName(tr("Inspector"));
    setMinimumWidth(280);

    m_behaviorSection = makeBehaviorSection();
    m_span = makePart(QStringLiteral("span"));
    m_member = makePart(QStringLiteral("member"));
    m_movie = makePart(QStringLiteral("movie"));
    m_movie.section->setTitle(tr("Stage and Tempo"));

    auto* sections = new QWidget(this);
    auto* column = new QVBoxLayout(sections);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (Section* section : {m_behaviorSection, m_span.section, m_member.section, m_movie.section})
        column->addWidget(section);
    column->addStretch(1);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(makeHeading());
    whole->addWidget(scrollingColumn(sections, this), 1);

    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(&document, &Document::frameChanged, this, [this] {
        const auto isTweened = [this](SpanId id) { return m_document.movie().span(id)->keyframes.size() > 1; };
        if (std::ranges::any_of(m_document.selection().spans, isTweened))
            refresh();
    });
    refresh();
}

QLayout* Inspector::makeHeading()
{
    m_picture = new QLabel(this);
    m_picture->setFixedSize(40, 40);
    m_picture->setAlignment(Qt::AlignCenter);
    m_title = wrappingLabel(QStringLiteral("inspectorTitle"), this);
    m_subtitle = noteLabel(QStringLiteral("inspectorSubtitle"), this);
    embolden(m_title);

    auto* heading = new QGridLayout;
    heading->setContentsMargins(10, 8, 8, 8);
    heading->setHorizontalSpacing(10);
    heading->setVerticalSpacing(0);
    heading->addWidget(m_picture, 0, 0, 2, 1);
    heading->addWidget(m_title, 0, 1);
    heading->addWidget(m_subtitle, 1, 1);
    heading->setColumnStretch(1, 1);
    return heading;
}

Section* Inspector::makeBehaviorSection()
{
    m_behaviors = new BehaviorList(m_document, m_media, this);
    connect(m_behaviors, &BehaviorList::scriptRequested, this, &Inspector::scriptRequested);
    connect(m_behaviors, &BehaviorList::parametersRequested, this, &Inspector::parametersRequested);
    connect(m_behaviors, &BehaviorList::useRequested, this, &Inspector::useRequested);

    auto* section = new Section(QStringLiteral("behaviorSection"), m_behaviors, this);
    section->setTitle(tr("Behaviors"));
    section->addButton(menuButton(QStringLiteral("add"), tr("Add a behavior"), m_behaviors->addMenu(), section));
    return section;
}

Inspector::Part Inspector::makePart(const QString& name)
{
    auto* sheet = new PropertySheet(m_document, m_media, this);
    sheet->setObjectName(name + QStringLiteral("Form"));
    return {sheet, new Section(name + QStringLiteral("Section"), sheet, this)};
}

void Inspector::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_picture)
        showHeading();
    QWidget::changeEvent(event);
}

void Inspector::refresh()
{
    const Selection& selection = m_document.selection();
    const std::vector<MemberId> members = shownMembers();
    const auto isSprite = [this](SpanId id) { return m_document.movie().span(id)->isSprite(); };

    m_behaviors->refresh();
    m_span.sheet->setSubject(spanSubject(selection.spans, m_document.frame(), m_media));
    m_member.sheet->setSubject(memberSubject(members));
    m_movie.sheet->setSubject(movieSubject());

    m_span.section->setTitle(std::ranges::all_of(selection.spans, isSprite) ? tr("Sprite") : tr("Frames"));
    m_member.section->setTitle(members.size() > 1 ? tr("Cast Members") : tr("Cast Member"));
    m_behaviorSection->setVisible(!selection.spans.empty());
    m_span.section->setVisible(!selection.spans.empty());
    m_member.section->setVisible(!members.empty());
    m_movie.section->setVisible(selection.isEmpty());
    showHeading();
}

void Inspector::showHeading()
{
    const movie::Movie& movie = m_document.movie();
    const std::vector<SpanId>& spans = m_document.selection().spans;
    const std::vector<MemberId> members = shownMembers();
    const auto member = members.size() == 1 ? movie.shareMember(members.front()) : nullptr;
    const QString toAll = tr("An edit applies to all of them");

    if (spans.size() > 1) {
        showHeading(icon(QStringLiteral("duplicate")), tr("%1 sprites").arg(spans.size()), toAll);
    } else if (const movie::Span* span = spans.empty() ? nullptr : movie.span(spans.front())) {
        QString title = QString::fromStdString(span->name);
        if (title.isEmpty())
            title = span->channel == scriptChannel ? tr("Frame behavior")
                                                   : memberTitle(movie, span->memberAt(m_document.frame()));
        const QIcon plain
            = icon(span->channel == scriptChannel ? QStringLiteral("behavior") : QStringLiteral("warning"));
        QString place = spanPlace(*span);
        place.front() = place.front().toUpper();
        showHeading(member ? memberIcon(member, m_media) : plain, title, place);
    } else if (member) {
        showHeading(memberIcon(member, m_media), memberTitle(movie, member->id),
                    tr("%1, member %2").arg(kindName(*member)).arg(member->slot.number));
    } else if (!members.empty()) {
        showHeading(icon(QStringLiteral("cast")), tr("%1 members").arg(members.size()), toAll);
    } else {
        showHeading(icon(QStringLiteral("movie")), tr("Movie"), tr("Select a sprite to edit it here"));
    }
}

void Inspector::showHeading(const QIcon& picture, const QString& title, const QString& subtitle)
{
    m_picture->setPixmap(picture.pixmap(m_picture->size(), devicePixelRatio()));
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

std::vector<MemberId> Inspector::shownMembers() const
{
    const Selection& selection = m_document.selection();
    if (selection.spans.empty())
        return selection.members;
    std::set<MemberId> shown;
    for (const SpanId id : selection.spans) {
        const MemberId member = m_document.movie().span(id)->memberAt(m_document.frame());
        if (m_document.movie().member(member))
            shown.insert(member);
    }
    return {shown.begin(), shown.end()};
}

} // namespace footlight::views
