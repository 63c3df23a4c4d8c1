#include "views/inspector/Inspector.h"

#include "model/media/MediaCache.h"
#include "views/behaviors/BehaviorPicker.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/document/Following.h"
#include "views/form/PropertySheet.h"
#include "views/inspector/BehaviorList.h"
#include "views/inspector/ClipProperties.h"
#include "views/inspector/LiveProperties.h"
#include "views/inspector/Section.h"
#include "views/inspector/Subjects.h"
#include "views/inspector/VectorProperties.h"
#include "views/stage/TilePalette.h"

#include <QButtonGroup>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

#include <functional>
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
    m_use = makePart(QStringLiteral("use"));
    m_use.section->setTitle(tr("This Use of the Clip"));
    m_span = makePart(QStringLiteral("span"));
    m_effects = makePart(QStringLiteral("effects"));
    m_effects.section->setTitle(tr("Effects"));
    m_tweening = makePart(QStringLiteral("tweening"));
    m_tweening.section->setTitle(tr("Tweening"));
    m_member = makePart(QStringLiteral("member"));
    m_movie = makePart(QStringLiteral("movie"));
    m_movie.section->setTitle(tr("Stage and Tempo"));

    auto* sections = new QWidget(this);
    m_sections = new QVBoxLayout(sections);
    m_sections->setContentsMargins({});
    m_sections->setSpacing(0);
    for (Section* section : {m_use.section, m_behaviorSection, m_member.section, m_span.section, m_tweening.section,
                             m_effects.section, m_movie.section})
        m_sections->addWidget(section);
    m_sections->addStretch(1);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(makeHeading());
    whole->addWidget(makeScopeBar());
    whole->addWidget(scrollingColumn(sections, this), 1);

    followAtLeisure(document, this, [this] { refresh(); });
    connect(&document, &Document::recordingChanged, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(&document, &Document::frameChanged, this, [this] {
        const auto isTweened = [this](SpanId id) { return m_document.movie().span(id)->keyframes.size() > 1; };
        if (m_document.editsFrameOnly() || std::ranges::any_of(m_document.selection().spans, isTweened))
            refresh();
        else
            showScope();
    });
    refresh();
}

void Inspector::followPlayer(player::PreviewPlayer& player)
{
    // Below the scrolling part, so that it stays in view and never moves a slider that is being tuned.
    auto* properties = new LiveProperties(m_document, m_media, player, this);
    auto* section = new Section(QStringLiteral("liveSection"), properties, this);
    section->setTitle(tr("Live Properties"));
    section->hide();
    layout()->addWidget(section);
    connect(properties, &LiveProperties::availabilityChanged, section, &QWidget::setVisible);
}

void Inspector::addTilePalette(ToolPalette& tools)
{
    // Here it takes no room from the stage, which would shift under the press that selects the map.
    auto* palette = new TilePalette(m_document, m_media, tools, this);
    auto* section = new Section(QStringLiteral("tileSection"), palette, this);
    section->setTitle(tr("Tiles"));
    m_sections->insertWidget(0, section);
    section->hide();
    connect(palette, &TilePalette::availabilityChanged, section, &QWidget::setVisible);
}

void Inspector::showBehavior(int index)
{
    // The cards of a new selection are laid out by events that are still on their way.
    QTimer::singleShot(50, this, [this, index] {
        const auto* card = m_behaviors->findChild<QWidget*>(QStringLiteral("behavior%1").arg(index + 1));
        const auto* area = findChild<QScrollArea*>({}, Qt::FindDirectChildrenOnly);
        if (card && card->isVisible())
            area->verticalScrollBar()->setValue(card->mapTo(area->widget(), QPoint()).y());
    });
}

void Inspector::pickBehavior(QPoint place)
{
    auto* picker = new BehaviorPicker(m_document, m_media, place, window());
    connect(picker, &BehaviorPicker::chosen, this, &Inspector::useRequested);
    connect(picker, &BehaviorPicker::rulesChosen, m_behaviors, &BehaviorList::makeFromMenus);
    connect(picker, &BehaviorPicker::scriptChosen, m_behaviors, &BehaviorList::attachNewBehavior);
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

QWidget* Inspector::makeScopeBar()
{
    m_scopeBar = new QWidget(this);
    m_scope = new QButtonGroup(this);
    auto* row = new QHBoxLayout(m_scopeBar);
    row->setContentsMargins(10, 0, 8, 6);
    row->setSpacing(4);
    const auto add = [&](const QString& text, const QString& name, const QString& help) {
        QToolButton* button = textButton(text, name, m_scopeBar);
        button->setCheckable(true);
        button->setToolTip(help);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_scope->addButton(button, row->count());
        row->addWidget(button, 1);
    };
    add(tr("Whole span"), QStringLiteral("editWholeSpan"), tr("A change goes to every keyframe."));
    add(tr("This frame only"), QStringLiteral("editFrameOnly"), tr("A change makes a keyframe at the playhead."));
    connect(m_scope, &QButtonGroup::idClicked, this,
            [this](int id) { m_document.select({.spans = m_document.selection().spans, .isFrameOnly = id == 1}); });
    return m_scopeBar;
}

Section* Inspector::makeBehaviorSection()
{
    m_behaviors = new BehaviorList(m_document, m_media, this);
    connect(m_behaviors, &BehaviorList::scriptRequested, this, &Inspector::scriptRequested);
    connect(m_behaviors, &BehaviorList::parametersRequested, this, &Inspector::parametersRequested);

    auto* section = new Section(QStringLiteral("behaviorSection"), m_behaviors, this);
    section->setTitle(tr("Behaviors"));
    QToolButton* fromMenus = iconButton(QStringLiteral("behavior-from-menus"), tr("New Behavior from Menus"),
                                        QStringLiteral("newRules"), section);
    connect(fromMenus, &QToolButton::clicked, m_behaviors, &BehaviorList::makeFromMenus);
    section->addButton(fromMenus);
    QToolButton* add = iconButton(QStringLiteral("add"), tr("Add a behavior"), QStringLiteral("addBehavior"), section);
    connect(add, &QToolButton::clicked, this,
            [this, add] { pickBehavior(add->mapToGlobal(add->rect().bottomLeft())); });
    section->addButton(add);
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

bool Inspector::focusNextPrevChild(bool next)
{
    // Rows and cards are made as the selection calls for them, which is not the order that they stand in.
    orderTabsAsLaidOut(*m_scope->button(1), *m_sections->parentWidget());
    return QWidget::focusNextPrevChild(next);
}

QString Inspector::titleOfMembers(const std::vector<MemberId>& members) const
{
    if (members.size() != 1)
        return tr("Cast Members");
    const movie::Member& member = *m_document.movie().member(members.front());
    if (!member.as<movie::Bitmap>())
        return kindName(member);
    const Size size = m_media.naturalSize(member);
    return tr("%1, %2 × %3").arg(kindName(member)).arg(size.width).arg(size.height);
}

void Inspector::refresh()
{
    const Selection& selection = m_document.selection();
    const std::vector<MemberId> members = shownMembers();
    const auto areAll = [&](const auto& test) {
        return !selection.spans.empty()
               && std::ranges::all_of(selection.spans, [&](SpanId id) { return test(*m_document.movie().span(id)); });
    };
    const bool areTweened = areAll([](const movie::Span& span) { return span.keyframes.size() > 1; });

    m_behaviors->refresh();
    m_span.sheet->setSubject(
        spanSubject(m_document.movie(), selection.spans, m_document.frame(), m_media, m_document.editsFrameOnly()));
    m_tweening.sheet->setSubject(
        tweeningSubject(areTweened ? selection.spans : std::vector<SpanId>(), m_document.frame(), false));
    m_effects.sheet->setSubject(
        effectsSubject(selection.spans, m_document.frame(), m_media, m_document.editsFrameOnly()));
    showUse();
    Subject ofMembers = memberSubject(
        members, m_media, m_media.fonts().familiesIn(m_document.movie().fonts().entries()), !selection.spans.empty());
    const auto show = [&](std::initializer_list<MemberType> types) {
        return areAll([&](const movie::Span& span) {
            const movie::Member* shown = m_document.movie().member(span.memberAt(m_document.frame()));
            return shown && std::ranges::count(types, shown->type()) > 0;
        });
    };
    if (show({MemberType::Shape, MemberType::VectorShape}))
        ofMembers = withShapesOfSprites(ofMembers, selection.spans,
                                        {m_document.frame(), m_document.editsFrameOnly(),
                                         [this](const movie::Member& member) { return m_media.naturalSize(member); }});
    m_member.sheet->setSubject(ofMembers);
    m_movie.sheet->setSubject(movieSubject());

    m_span.section->setTitle(
        areAll([](const movie::Span& span) { return isSoundChannel(span.channel); }) ? tr("In the Score") : spanKind());
    m_member.section->setTitle(titleOfMembers(members));
    m_scopeBar->setVisible(areAll(std::mem_fn(&movie::Span::isSprite)));
    m_behaviorSection->setVisible(areAll([](const movie::Span& span) { return span.channel >= scriptChannel; }));
    m_tweening.section->setVisible(areTweened);
    m_effects.section->setVisible(!m_scopeBar->isHidden() && !show({MemberType::Camera}));
    m_span.section->setVisible(!selection.spans.empty());
    m_member.section->setVisible(members.size() == 1 || !ofMembers.read(m_document.movie()).empty());
    m_movie.section->setVisible(selection.spans.empty() && members.empty());
    showScope();
    showHeading();
}

void Inspector::showUse()
{
    const std::vector<SpanId>& spans = m_document.selection().spans;
    const std::shared_ptr<const movie::Member> clip = clipShownBy(m_document.movie(), spans);
    // Asking runs the parts' behaviors, which is too slow for each step of a drag.
    if (std::exchange(m_offering, clip) != clip || !m_document.isInGesture())
        m_offered = clip ? offeredBy(m_document.movie(), m_media, clip->id) : std::vector<PropertySpec>();
    m_use.sheet->setSubject(clip ? clipUseSubject(*clip->as<movie::Clip>(), m_offered, spans)
                                 : clipUseSubject({}, {}, {}));
    m_use.section->setVisible(clip != nullptr);
}

void Inspector::showScope()
{
    const std::vector<SpanId>& spans = m_document.selection().spans;
    const movie::Span* span = spans.size() == 1 ? m_document.movie().span(spans.front()) : nullptr;
    const Frame frame = span ? std::clamp(m_document.frame(), span->start, span->end) : m_document.frame();
    m_scope->button(1)->setText(tr("Frame %1 only").arg(frame));
    m_scope->button(m_document.editsFrameOnly() ? 1 : 0)->setChecked(true);
    m_scope->button(0)->setEnabled(!m_document.isRecording());
}

QString Inspector::spanKind() const
{
    std::set<QString> kinds;
    for (const SpanId id : m_document.selection().spans) {
        const Channel channel = m_document.movie().span(id)->channel;
        if (isSpriteChannel(channel))
            kinds.insert(tr("Sprite"));
        else if (isSoundChannel(channel))
            kinds.insert(tr("Sound"));
        else if (channel == scriptChannel)
            kinds.insert(tr("Frames"));
        else
            kinds.insert(channel == tempoChannel ? tr("Tempo") : tr("Transition"));
    }
    return kinds.size() == 1 ? *kinds.begin() : tr("Frames");
}

void Inspector::showHeading()
{
    const movie::Movie& movie = m_document.movie();
    const std::vector<SpanId>& spans = m_document.selection().spans;
    const std::vector<MemberId> members = shownMembers();
    const auto member = members.size() == 1 ? movie.shareMember(members.front()) : nullptr;
    const QString toAll = tr("An edit applies to all of them");

    if (spans.size() > 1) {
        showHeading(icon(QStringLiteral("duplicate")),
                    (m_scopeBar->isHidden() ? tr("%1 spans") : tr("%1 sprites")).arg(spans.size()), toAll);
    } else if (const movie::Span* span = spans.empty() ? nullptr : movie.span(spans.front())) {
        QString title = QString::fromStdString(span->name);
        QIcon plain = icon(QStringLiteral("warning"));
        if (span->channel == scriptChannel || span->channel == tempoChannel) {
            title = span->channel == scriptChannel ? tr("Frame behavior") : tr("Tempo");
            plain = icon(span->channel == scriptChannel ? QStringLiteral("behavior") : QStringLiteral("play"));
        } else if (title.isEmpty()) {
            title = memberTitle(movie, span->memberAt(m_document.frame()));
        }
        showHeading(member ? memberIcon(movie, member->id, m_media) : plain, title, capitalized(spanPlace(*span)));
    } else if (member) {
        showHeading(memberIcon(movie, member->id, m_media), memberTitle(movie, member->id),
                    tr("%1, member %2").arg(kindName(*member)).arg(member->slot.number));
    } else if (!members.empty()) {
        showHeading(icon(QStringLiteral("cast")), tr("%1 members").arg(members.size()), toAll);
    } else {
        showHeading(icon(QStringLiteral("movie")), tr("Movie"),
                    tr("Select a sprite to edit it, or to drop a behavior here"));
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
