#include "views/paint/PictureEdits.h"

#include "model/media/Conversions.h"
#include "views/form/PropertyTable.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QRegularExpression>

namespace footlight::views {

namespace {

class CanvasTable {
    Q_DECLARE_TR_FUNCTIONS(CanvasTable)

public:
    /// What has been chosen so far. Each change starts again from the original, so shrinking and growing loses nothing.
    struct Choice {
        movie::Movie movie;
        MemberId member;
        Artwork original;
        Size size;
        int anchor = 4;
    };
    using Item = std::shared_ptr<Choice>;

    static PropertyTable<Item> rows(Size original)
    {
        return {row(&Choice::size, withFormat(makeSpec("canvasSize", tr("Size"), PropertyKind::Point, tr("In pixels."),
                                                       toLiteral(original)),
                                              sizeFormat)),
                row(&Choice::anchor, withChoices(makeSpec("canvasAnchor", tr("Keep picture at"), PropertyKind::Integer,
                                                          tr("Pixels are added or cut on the other sides."), {4}),
                                                 {tr("Top left"), tr("Top"), tr("Top right"), tr("Left"), tr("Center"),
                                                  tr("Right"), tr("Bottom left"), tr("Bottom"), tr("Bottom right")}))};
    }

private:
    static Result<movie::Movie> resized(const Choice& choice)
    {
        const QSize size = media::toQt(choice.size);
        const QSize cut = choice.original.image.size() - size;
        if (cut.isNull())
            return choice.movie;
        const QPoint corner(cut.width() * (choice.anchor % 3) / 2, cut.height() * (choice.anchor / 3) / 2);
        const Result<Artwork> art = withCanvas(choice.original, {corner, size});
        if (!art)
            return art.error();
        return withPicture(choice.movie, withPixelsStored(*choice.movie.member(choice.member), *art),
                           choice.original.image.size(), size);
    }

    template <typename T>
    static PropertyRow<Item> row(T Choice::* field, const PropertySpec& spec)
    {
        return {.spec = spec,
                .get = [field](const movie::Movie&, const Item& item) { return toLiteral((*item).*field); },
                .set =
                    [field](const movie::Movie&, const Item& item, const Literal& value) {
                        Choice changed = *item;
                        changed.*field = fromLiteral<T>(value);
                        Result<movie::Movie> result = resized(changed);
                        if (result)
                            *item = std::move(changed);
                        return result;
                    }};
    }
};

} // namespace

movie::Member withPixelsStored(movie::Member member, const Artwork& art)
{
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    art.image.save(&png, "png");
    movie::File& file = member.as<movie::Bitmap>()->file;
    QString path = QString::fromStdString(file.path);
    if (!path.endsWith(u".png", Qt::CaseInsensitive))
        path = path.remove(QRegularExpression(QStringLiteral(R"(\.\w*$)"))) + ".png";
    file = movie::File::of(path.toStdString(), png.data().toStdString());
    member.link.clear();
    return withRegPoint(std::move(member), art);
}

movie::Member withPixelsShown(movie::Member member, const Artwork& art)
{
    member.as<movie::Bitmap>()->drawn = std::make_shared<const Pixels>(media::fromQt(art.image));
    return withRegPoint(std::move(member), art);
}

movie::Member withRegPoint(movie::Member member, const Artwork& art)
{
    member.as<movie::Bitmap>()->regPoint
        = art.chosenRegPoint ? std::optional(media::fromQt(*art.chosenRegPoint)) : std::nullopt;
    return member;
}

Result<movie::Movie> withPicture(const movie::Movie& movie, movie::Member member, QSize before, QSize after)
{
    const MemberId id = member.id;
    Result<movie::Movie> result = movie.withMember(std::move(member));
    if (before == after)
        return result;
    for (const movie::Span* span : movie.score().spans()) {
        movie::Span rescaled = *span;
        for (movie::Keyframe& keyframe : rescaled.keyframes) {
            if (std::optional<Size>& size = keyframe.pose.size; size && keyframe.pose.member == id)
                size = Size{toCoordinate(1.0 * size->width * after.width() / before.width()),
                            toCoordinate(1.0 * size->height * after.height() / before.height())};
        }
        if (result && rescaled != *span)
            result = result->withSpan(std::move(rescaled));
    }
    return result;
}

Result<movie::AddedMember> addPicture(const movie::Movie& movie, movie::Member picture, const QString& name, Slot from)
{
    const QString stem = QString(name).remove(QRegularExpression(QStringLiteral(R"( \d+$)")));
    picture.name = name.toStdString();
    for (int number = 2; !name.isEmpty() && movie.memberNamed(picture.name); ++number)
        picture.name = stem.toStdString() + ' ' + std::to_string(number);
    std::string& path = picture.as<movie::Bitmap>()->file.path;
    if (const std::size_t dot = path.rfind('.'); dot != std::string::npos && !name.isEmpty())
        path = "media/" + picture.name + path.substr(dot);
    return movie::addMember(movie, std::move(picture), from);
}

MemberId neighboringPicture(const movie::Movie& movie, MemberId id, int direction)
{
    const movie::Member* member = movie.member(id);
    if (!member)
        return {};
    MemberId before;
    for (const movie::Member* other : movie.members(member->slot.cast)) {
        if (!other->as<movie::Bitmap>())
            continue;
        if (other->slot < member->slot)
            before = other->id;
        else if (other->slot > member->slot && direction > 0)
            return other->id;
    }
    return direction < 0 ? before : MemberId();
}

Subject canvasSizeSubject(const movie::Movie& movie, MemberId member, const Artwork& art)
{
    const Size size = media::fromQt(art.image.size());
    return tableSubject(CanvasTable::rows(size),
                        {std::make_shared<CanvasTable::Choice>(CanvasTable::Choice{movie, member, art, size})});
}

} // namespace footlight::views
