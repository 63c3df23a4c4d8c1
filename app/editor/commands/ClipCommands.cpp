#include "app/editor/commands/ClipCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/ScoreEditing.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/FormDialog.h"
#include "dialogs/SheetDialog.h"
#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/ClipUses.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/PoseEdits.h"
#include "views/cast/CastView.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/drops/Drops.h"
#include "views/form/PropertyEditor.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/ClipProperties.h"

#include <QAction>

namespace footlight::app {

namespace {

Rect paintedBounds(runtime::MediaSource& media, const movie::Movie& movie, const movie::Span& sprite, Frame frame)
{
    const std::optional<runtime::DisplayItem> item = runtime::authoredItem(movie, media, sprite, frame);
    if (!item)
        return {};
    const auto* shape = item->member->as<movie::Shape>();
    const int reach = shape && shape->kind == movie::ShapeKind::Line ? (shape->lineSize + 1) / 2 : 0;
    const Rect rect = item->bounds();
    return {rect.left - reach, rect.top - reach, rect.right + reach, rect.bottom + reach};
}

/// The label under which the part offers this, or none.
std::string offerLabel(const movie::Span& part, const views::Offerable& offerable)
{
    if (offerable.behavior < 0)
        return part.offeredAs;
    const Literal* label = movie::valueIn(part.behaviors[offerable.behavior].offers, offerable.spec.key);
    return label ? views::fromLiteral<std::string>(*label) : std::string();
}

void setOfferLabel(movie::Span& part, const views::Offerable& offerable, const std::string& label)
{
    if (offerable.behavior < 0) {
        part.offeredAs = label;
        return;
    }
    std::vector<movie::Parameter>& offers = part.behaviors[offerable.behavior].offers;
    std::erase_if(offers, [&](const movie::Parameter& each) { return each.key == offerable.spec.key; });
    if (!label.empty())
        offers.push_back({offerable.spec.key, {label}});
}

/// The offerable's own label, with a number if the open clip offers something else by that.
std::string freeOfferLabel(const movie::Movie& movie, const views::Offerable& offerable)
{
    const std::vector<movie::Offer> taken = movie::offersOf({.score = movie.score()});
    const std::string plain = views::labelOf(offerable.spec).toStdString();
    std::string label = plain;
    for (int number = 2; std::ranges::count(taken, label, &movie::Offer::label) > 0; ++number)
        label = plain + ' ' + std::to_string(number);
    return label;
}

class ClipCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::ClipCommands)

public:
    ClipCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, views::Drops& drops,
                 Workspace& workspace, QWidget& window)
        : QObject(&window)
        , m_actions(actions)
        , m_document(document)
        , m_media(media)
        , m_workspace(workspace)
        , m_window(window)
        , m_bounds(std::bind_front(paintedBounds, std::ref(media)))
    {
        document.setSpriteBounds(m_bounds);
        addCommands();
        connect(workspace.panels().cast, &views::CastView::editRequested, this, [this](MemberId id) {
            if (movie().member(id) && movie().member(id)->as<movie::Clip>())
                open(id, {});
        });
        // Later, so that no question is asked while the drag still has the pointer.
        connect(&drops, &views::Drops::sheetDropped, this, &ClipCommands::slice, Qt::QueuedConnection);
        connect(&document, &views::Document::selectionChanged, this, &ClipCommands::enableCommands);
        connect(&document, &views::Document::frameChanged, this, &ClipCommands::enableCommands);
        connect(&document, &views::Document::changed, this, &ClipCommands::enableCommands);
        enableCommands();
    }

private:
    using Test = std::function<bool()>;

    const movie::Movie& movie() const { return m_document.movie(); }
    const std::vector<SpanId>& spans() const { return m_document.selection().spans; }
    SpanId loneSpan() const { return spans().size() == 1 ? spans().front() : SpanId(); }

    /// The one selected member, or that of the one selected sprite, if it is of this type.
    MemberId loneMember(MemberType type) const
    {
        const std::vector<MemberId>& members = m_document.selection().members;
        const MemberId selected = members.size() == 1 ? members.front() : MemberId();
        const movie::Member* member
            = movie().member(loneSpan() ? movie().span(loneSpan())->memberAt(m_document.frame()) : selected);
        return member && member->type() == type ? member->id : MemberId();
    }

    void add(const char* name, const QString& text, const QList<QKeySequence>& keys, Test applies,
             const std::function<void()>& run)
    {
        m_conditions.emplace_back(m_actions.addOnSelection(this, m_document, name, text, keys, run),
                                  std::move(applies));
    }

    void enableCommands()
    {
        for (const auto& [action, applies] : m_conditions)
            action->setEnabled(applies());
    }

    void addCommands()
    {
        const Test hasSprites = [this] {
            return std::ranges::any_of(spans(), [this](SpanId id) { return movie().span(id)->isSprite(); });
        };
        const Test areUses = [this] { return views::clipShownBy(movie(), spans()) != nullptr; };
        const Test isInClip = [this] { return m_document.isInClip(); };
        add("make-clip", tr("&Make Clip…"), {Qt::CTRL | Qt::ALT | Qt::Key_G}, hasSprites, [this] { make(); });
        add(
            "edit-clip", tr("&Edit Clip"), {}, [this] { return static_cast<bool>(loneMember(MemberType::Clip)); },
            [this] { open(loneMember(MemberType::Clip), loneSpan()); });
        add("leave-clip", tr("&Leave Clip"), {Qt::ALT | Qt::Key_Up}, isInClip,
            [this] { m_document.closeClips(movie().openings().size() - 1); });
        add("clip-parameters", tr("Clip &Parameters…"), {}, areUses, [this] { askForValues(); });
        add(
            "offer-to-uses", tr("&Offer to Uses…"), {}, [=, this] { return isInClip() && loneSpan(); },
            [this] { askForOffers(); });
        add("make-unique", tr("Make &Unique"), {}, hasSprites,
            [this] { m_document.apply(tr("Make Unique"), movie::makeUnique(movie(), spans())); });
        add(
            "break-apart", tr("&Break Apart"), {}, [=, this] { return areUses() && loneSpan(); },
            [this] {
                applyOutcome(m_document, tr("Break Apart"),
                             selecting(movie::breakApart(movie(), loneSpan(), memberSizer(m_media))));
            });
        add(
            "slice-sheet", tr("&Slice Sprite Sheet…"), {},
            [this] { return static_cast<bool>(loneMember(MemberType::Bitmap)); },
            [this] { slice(loneMember(MemberType::Bitmap)); });
        add("select-alike", tr("Select All Li&ke This"), {}, hasSprites, [this] { selectAlike(); });
        add(
            "animation-ending", tr("When Animation &Ends…"), {},
            [=, this] { return isInClip() && movie::markerBefore(movie(), m_document.frame() + 1); },
            [this] { askForEnding(); });
    }

    void open(MemberId clip, SpanId use)
    {
        if (m_document.openClip(clip, use))
            m_workspace.showStage();
    }

    void make()
    {
        const auto edit = [this, parts = spans(), frames = selectedFrames(m_document.selection())](
                              const movie::Movie& before, const views::Values& values) {
            return selecting(movie::makeClip(before, parts, frames, views::fromLiteral<std::string>(values[0]),
                                             memberSizer(m_media), m_bounds));
        };
        inquire(m_document, m_media, &m_window,
                {"clipDialog",
                 tr("Make Clip"),
                 tr("Make one clip of the selection"),
                 tr("It keeps their motion, behaviors and sounds. Double-click it to edit it."),
                 {views::makeSpec("name", tr("Name"), PropertyKind::String, {},
                                  {movie::unusedMemberName(movie(), tr("Clip").toStdString())})},
                 edit});
    }

    void selectAlike()
    {
        std::set<MemberId> shown;
        for (const SpanId id : spans())
            shown.insert(movie().span(id)->memberAt(m_document.frame()));
        views::Selection alike;
        for (const movie::Span* span : movie().score().spans()) {
            if (span->isSprite() && shown.contains(span->memberAt(m_document.frame())))
                alike.spans.push_back(span->id);
        }
        m_document.select(std::move(alike));
    }

    void askForValues()
    {
        const std::shared_ptr<const movie::Member> clip = views::clipShownBy(movie(), spans());
        auto* dialog = new dialogs::FormDialog(
            m_document, m_media,
            {views::memberTitle(movie(), clip->id), tr("Whatever is not set here follows the clip."),
             tr("Change Clip Parameters"),
             views::clipUseSubject(*clip->as<movie::Clip>(), views::offeredBy(movie(), m_media, clip->id), spans())},
            &m_window);
        dialog->setObjectName("clipParametersDialog");
        dialog->setWindowTitle(tr("Clip Parameters"));
        dialog->open();
    }

    void askForOffers()
    {
        const movie::Span part = *movie().span(loneSpan());
        const std::vector<views::Offerable> offerables = views::offerablesOf(movie(), m_media, part);
        if (offerables.empty())
            return m_document.refuse(tr("This has no words, picture or parameter to offer."));
        std::vector<PropertySpec> specs;
        for (const views::Offerable& each : offerables) {
            const QString own = each.spec.kind == PropertyKind::String ? tr("Its words") : tr("Its picture");
            specs.push_back(views::makeSpec(("offer" + std::to_string(specs.size())).c_str(),
                                            each.behavior < 0 ? own : views::labelOf(each.spec), PropertyKind::Boolean,
                                            {}, views::toLiteral(!offerLabel(part, each).empty())));
        }
        const auto edit = [part, offerables](const movie::Movie& before, const views::Values& values) {
            Result<movie::Movie> edited = before;
            for (std::size_t index = 0; edited && index < offerables.size(); ++index) {
                const bool offers = views::fromLiteral<bool>(values[index]);
                if (offers != offerLabel(part, offerables[index]).empty())
                    continue;
                const std::string label = offers ? freeOfferLabel(*edited, offerables[index]) : std::string();
                movie::Span changed = *edited->span(part.id);
                setOfferLabel(changed, offerables[index], label);
                edited = edited->withSpan(std::move(changed));
            }
            return selecting(edited, {.spans = {part.id}});
        };
        inquire(m_document, m_media, &m_window,
                {"offerDialog", tr("Offer to Uses"), tr("What each use of the clip can set"),
                 tr("A use that sets nothing follows the clip."), specs, edit});
    }

    void askForEnding()
    {
        using Ending = movie::Marker::Ending;
        const movie::Marker marker = *movie::markerBefore(movie(), m_document.frame() + 1);
        PropertySpec spec = views::withChoices(
            views::makeSpec("ending", tr("Then"), PropertyKind::Integer, {},
                            marker.ending == Ending::Lead ? Literal{marker.leadsTo} : views::toLiteral(marker.ending)),
            {tr("Play it again"), tr("Stay on its last frame")});
        for (const movie::Marker& other : movie().score().markers()) {
            if (other.frame != marker.frame)
                spec.choices.push_back(
                    {{other.name}, tr("Play “%1”").arg(QString::fromStdString(other.name)).toStdString()});
        }
        const auto edit = [frame = marker.frame](const movie::Movie& before, const views::Values& values) {
            const auto next = views::fromLiteral<std::string>(values[0]);
            return selecting(movie::setEnding(before, frame,
                                              next.empty() ? views::fromLiteral<Ending>(values[0]) : Ending::Lead,
                                              next),
                             {});
        };
        inquire(m_document, m_media, &m_window,
                {"endingDialog",
                 tr("Animation’s Ending"),
                 tr("When “%1” ends").arg(QString::fromStdString(marker.name)),
                 {},
                 {spec},
                 edit});
    }

    void slice(MemberId picture)
    {
        const movie::Member* member = movie().member(picture);
        const auto pixels = member ? m_media.pixels(*member) : nullptr;
        if (!pixels || pixels->size.isEmpty())
            return m_document.refuse(tr("That picture cannot be read."));
        auto* dialog = new dialogs::SheetDialog(media::toQt(*pixels).copy(), &m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog, picture] {
            const Result<media::Animation> animation = dialog->animation();
            applyOutcome(m_document, tr("Slice Sprite Sheet"),
                         animation ? sliced(picture, *animation) : animation.error());
        });
        dialog->open();
    }

    /// The selected sprites of the sheet show the clip instead.
    Result<Outcome> sliced(MemberId picture, const media::Animation& animation) const
    {
        const movie::Member* sheet = m_document.settle().member(picture);
        const Result<movie::AddedMember> added
            = sheet
                  ? media::addAnimation(movie(), movie::unusedMemberName(movie(), sheet->name), animation, sheet->slot)
                  : Error{tr("That picture is no longer in the cast.").toStdString()};
        if (!added)
            return added.error();
        if (spans().empty())
            return Outcome{added->movie, {.members = {added->id}}};
        const auto exchange = [&](movie::Span& span) {
            for (movie::Keyframe& keyframe : span.keyframes) {
                if (keyframe.pose.member == picture) {
                    keyframe.pose.member = added->id;
                    keyframe.pose.size.reset();
                }
            }
        };
        return selecting(movie::editSprites(added->movie, spans(), exchange), m_document.selection());
    }

    ActionRegistry& m_actions;
    views::Document& m_document;
    media::MediaCache& m_media;
    Workspace& m_workspace;
    QWidget& m_window;
    movie::SpriteBounds m_bounds;
    std::vector<std::pair<QAction*, Test>> m_conditions;
};

} // namespace

void addClipCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, views::Drops& drops,
                     Workspace& workspace, QWidget& window)
{
    new ClipCommands(actions, document, media, drops, workspace, window);
}

} // namespace footlight::app
