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
        movie::Member member;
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
    static Result<movie::Movie> resized(const movie::Movie& movie, const Choice& choice)
    {
        const QSize size = media::toQt(choice.size);
        const QSize cut = choice.original.image.size() - size;
        if (cut.isNull())
            return movie.withMember(choice.member);
        const QPoint corner(cut.width() * (choice.anchor % 3) / 2, cut.height() * (choice.anchor / 3) / 2);
        const Result<Artwork> art = withCanvas(choice.original, {corner, size});
        return art ? movie.withMember(withPixelsStored(choice.member, *art)) : art.error();
    }

    template <typename T>
    static PropertyRow<Item> row(T Choice::* field, PropertySpec spec)
    {
        return {.spec = std::move(spec),
                .get = [field](const movie::Movie&, const Item& item) { return toLiteral((*item).*field); },
                .set =
                    [field](const movie::Movie& movie, const Item& item, const Literal& value) {
                        Choice changed = *item;
                        changed.*field = fromLiteral<T>(value);
                        Result<movie::Movie> result = resized(movie, changed);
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

Subject canvasSizeSubject(const movie::Member& member, const Artwork& art)
{
    const Size size = media::fromQt(art.image.size());
    return tableSubject(CanvasTable::rows(size),
                        {std::make_shared<CanvasTable::Choice>(CanvasTable::Choice{member, art, size})});
}

} // namespace footlight::views
