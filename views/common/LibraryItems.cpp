#include "views/common/LibraryItems.h"

#include "model/media/Import.h"
#include "views/common/ClipFiles.h"
#include "views/common/Icons.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace footlight::views {

namespace {

struct KnownCategory {
    const char* name;
    const char* icon;
    QRgb color;
};

/// In the order that they are listed.
constexpr KnownCategory knownCategories[] = {
    {"Animation", "category-animation", 0xf2994a},
    {"Dragging", "hand", 0x2db5a8},
    {"Rollovers", "category-rollovers", 0xe66ab0},
    {"Buttons", "button", 0x4a90f0},
    {"Navigation", "category-navigation", 0x58b957},
    {"Sound", "sound", 0xe0b72c},
    {"Video", "video", 0xc96ad9},
    {"Text", "text", 0x3cb8e8},
    {"Game", "category-game", 0xee5d5d},
    {"Characters", "category-characters", 0xf07f6a},
    {"Worlds", "category-worlds", 0x8fb83a},
    {"Physics", "category-physics", 0x6f7fee},
    {"Interaction", "category-interaction", 0x9a72f2},
    {"Pictures", "bitmap", 0x8a8f9c},
    {"Sounds", "category-sounds", 0x8a8f9c},
};

constexpr QColor ownTileColor(0x93, 0x73, 0x4e);

/// The Library opens on these, which make the tutorial's game.
constexpr const char* firstItems[]
    = {"Monster",       "Tongue Lash", "Eye Up", "Watch Mouse", "Fly", "Catchable", "Random Movement and Rotation",
       "Score Display", "Pond"};

const KnownCategory* knownCategory(const QString& name)
{
    const auto* found = std::ranges::find(knownCategories, name,
                                          [](const KnownCategory& each) { return QString::fromLatin1(each.name); });
    return found == std::end(knownCategories) ? nullptr : found;
}

void addItemsIn(const QString& folder, const QString& category, std::vector<LibraryItem>& items)
{
    const auto first = std::ssize(items);
    for (const MemberType type : {MemberType::Script, MemberType::Bitmap, MemberType::Sound, MemberType::Clip}) {
        const QStringList patterns = type == MemberType::Clip ? QStringList(QStringLiteral("*.") + clipFileSuffix)
                                                              : media::importPatterns(type);
        for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files))
            items.push_back({category, file.completeBaseName(), file.filePath(), type});
    }
    std::ranges::stable_sort(items.begin() + first, items.end(), {},
                             [](const LibraryItem& item) { return item.name.toCaseFolded(); });
}

const std::vector<LibraryItem>& builtInItems()
{
    static const std::vector<LibraryItem> all = [] {
        const QDir root(QStringLiteral(":/library"));
        QStringList categories;
        for (const KnownCategory& known : knownCategories)
            categories.append(QLatin1String(known.name));
        categories += root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        categories.removeDuplicates();
        std::vector<LibraryItem> items;
        for (const QString& category : std::as_const(categories))
            addItemsIn(root.filePath(category), category, items);
        return items;
    }();
    return all;
}

} // namespace

std::vector<LibraryItem> libraryItems()
{
    std::vector<LibraryItem> items = personalItems();
    items.insert(items.end(), builtInItems().begin(), builtInItems().end());
    return items;
}

qsizetype LibraryItem::openingPlace() const
{
    return isPersonal() ? -1 : std::ranges::find(firstItems, name, [](const char* each) {
                                   return QString::fromLatin1(each);
                               }) - std::begin(firstItems);
}

std::vector<LibraryItem> personalItems()
{
    std::vector<LibraryItem> items;
    addItemsIn(personalFolder(), personalCategory(), items);
    return items;
}

std::optional<LibraryItem> libraryItemNamed(const QString& name, MemberType type)
{
    const auto among = [&](const std::vector<LibraryItem>& items) -> std::optional<LibraryItem> {
        const auto found = std::ranges::find_if(items, [&](const LibraryItem& item) {
            return item.type == type && item.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == items.end() ? std::nullopt : std::optional(*found);
    };
    const std::optional<LibraryItem> builtIn = among(builtInItems());
    return builtIn ? builtIn : among(personalItems());
}

QString personalCategory()
{
    return QCoreApplication::translate("LibraryItems", "My Library");
}

QString personalFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/My Library");
}

QString categoryTitle(const QString& category)
{
    return QCoreApplication::translate("LibraryCategory", qUtf8Printable(category));
}

QIcon categoryIcon(const QString& category)
{
    const KnownCategory* known = knownCategory(category);
    return known ? tileIcon(QLatin1String(known->icon), QColor(known->color).darker(120))
                 : tileIcon(QStringLiteral("category-personal"), ownTileColor);
}

QIcon behaviorIcon(const QString& name)
{
    static const QRegularExpression number(QStringLiteral(" \\d+$"));
    const QString original = QString(name).remove(number);
    for (const LibraryItem& item : builtInItems()) {
        if (const KnownCategory* known
            = item.name == original && item.type == MemberType::Script ? knownCategory(item.category) : nullptr)
            return tileIcon(QStringLiteral("behaviors/") + item.name, QColor(known->color).darker(120));
    }
    return tileIcon(QStringLiteral("behavior"), ownTileColor);
}

} // namespace footlight::views
