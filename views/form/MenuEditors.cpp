#include "views/form/MenuEditors.h"

#include "model/base/Cursor.h"
#include "views/common/Icons.h"
#include "views/common/LibraryItems.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QRegularExpression>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace footlight::views {

namespace {

/// What scripts conventionally get, and give as a default, for "no member".
constexpr int noMemberChosen = 0;

/// Gives a menu's rows room, and one height and indent whether or not they have a picture.
class MenuRowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() + 8});
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        const QSize pictureSize = option->decorationSize;
        QStyledItemDelegate::initStyleOption(option, index);
        // Entries without a picture, such as "None chosen", come first.
        const QModelIndex last = index.siblingAtRow(index.model()->rowCount() - 1);
        if (option->icon.isNull() && !last.data(Qt::DecorationRole).value<QIcon>().isNull()) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->decorationSize = pictureSize;
        }
    }
};

/// A combo box that fits any width: a long entry is elided in the box, and whole in the list.
class FittingComboBox final : public QComboBox {
public:
    explicit FittingComboBox(QWidget* parent)
        : QComboBox(parent)
    {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(4);
        setIconSize({18, 18});
        giveRowsRoom(*this);
    }

    void showPopup() override
    {
        view()->setIconSize({32, 32});
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
        room -= option.currentIcon.isNull() ? 2 : iconSize().width() + 6;
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

/// "Tongue tip" for tongueTip. Lingo ignores letter case, so different symbols still read differently.
QString inWords(const Literal::Symbol& symbol)
{
    static const QRegularExpression hump(QStringLiteral(R"((?<=\p{Ll})(?=\p{Lu}))"));
    QStringList words = QString::fromStdString(symbol.name).split(hump);
    for (QString& word : words) {
        if (word.size() > 1 && word[1].isLower())
            word[0] = word[0].toLower();
    }
    return capitalized(words.join(u' '));
}

} // namespace

void giveRowsRoom(QComboBox& menu)
{
    menu.setItemDelegate(new MenuRowDelegate(&menu));
}

BooleanEditor::BooleanEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
    , m_box(new QCheckBox(this))
{
    addControl(m_box, 1);
    connect(m_box, &QCheckBox::clicked, this, [this] { enter(forEveryItem({isOn() ? 0 : 1})); });
}

bool BooleanEditor::isOn() const
{
    return commonValue() && commonValue()->number().value_or(0) != 0;
}

void BooleanEditor::display()
{
    const Qt::CheckState agreed = isOn() ? Qt::Checked : Qt::Unchecked;
    m_box->setTristate(!commonValue());
    m_box->setCheckState(commonValue() ? agreed : Qt::PartiallyChecked);
    m_box->setText(commonValue() ? QString() : standInText());
}

MenuEditor::MenuEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
    , m_menu(new FittingComboBox(this))
{
    addControl(m_menu, 1);
    connect(m_menu, &QComboBox::activated, this, [this](int index) {
        if (index >= 0 && index < std::ssize(m_listed))
            enter(forEveryItem(m_listed[index]));
    });
}

MenuEditor::Entry MenuEditor::unlisted(const Literal& value) const
{
    const auto* text = value.as<std::string>();
    return {value, text ? QString::fromStdString(*text) : standInText()};
}

MenuEditor::Entry MenuEditor::memberEntry(MemberId id) const
{
    const std::shared_ptr<const movie::Member> member = movie().shareMember(id);
    return {
        {id}, memberTitle(movie(), id), member ? memberIcon(movie(), id, media()) : icon(QStringLiteral("warning"))};
}

void MenuEditor::display()
{
    listEntries();
    const int count = static_cast<int>(m_listed.size());
    m_menu->removeItem(count);
    const auto found = commonValue() ? std::ranges::find(m_listed, listedAs(*commonValue())) : m_listed.end();
    if (found == m_listed.end()) {
        const Entry extra = commonValue() ? unlisted(*commonValue()) : Entry{.label = standInText()};
        m_menu->addItem(extra.icon, extra.label);
    }
    m_menu->setCurrentIndex(static_cast<int>(found - m_listed.begin()));
}

bool MenuEditor::isOutdated(const movie::Movie& before)
{
    const movie::Diff diff = before.diff(movie());
    return diff.settings || !diff.members.empty();
}

void MenuEditor::listEntries()
{
    if (const std::optional<movie::Movie> before = std::exchange(m_listedFrom, movie()); before && !isOutdated(*before))
        return;
    m_menu->clear();
    m_listed.clear();
    for (Entry& entry : entries()) {
        m_menu->addItem(entry.icon, entry.label);
        m_listed.push_back(std::move(entry.value));
    }
}

std::vector<MenuEditor::Entry> ChoiceEditor::entries() const
{
    std::vector<Entry> found;
    for (const PropertySpec::Choice& choice : spec().choices) {
        const auto* symbol = choice.value.as<Literal::Symbol>();
        if (const auto* member = choice.value.as<MemberId>())
            found.push_back(memberEntry(*member));
        else
            found.push_back({choice.value, symbol ? inWords(*symbol) : QString::fromStdString(choice.label)});
    }
    return found;
}

std::vector<MenuEditor::Entry> MemberEditor::entries() const
{
    const std::vector<MemberType>& types = spec().memberTypes;
    std::vector<Entry> found{{{noMemberChosen}, tr("None chosen")}};
    for (const movie::Member* member : movie().members()) {
        if (std::ranges::find(types, member->type()) != types.end())
            found.push_back(memberEntry(member->id));
    }
    if (spec().format != librarySoundFormat)
        return found;
    for (const LibraryItem& item : libraryItems()) {
        if (item.type == MemberType::Sound && !movie().memberNamed(item.name.toStdString()))
            found.push_back(
                {{item.name.toStdString()}, tr("%1 (from the Library)").arg(item.name), categoryIcon(item.category)});
    }
    return found;
}

Literal MemberEditor::listedAs(const Literal& value) const
{
    const auto* id = value.as<MemberId>();
    return id && *id ? value : Literal{noMemberChosen};
}

MenuEditor::Entry MemberEditor::unlisted(const Literal& value) const
{
    return memberEntry(*value.as<MemberId>());
}

std::vector<MenuEditor::Entry> MarkerEditor::entries() const
{
    std::vector<Entry> found{{{1}, tr("First frame")},
                             {{Literal::Symbol{"previous"}}, tr("Previous marker")},
                             {{Literal::Symbol{"loop"}}, tr("This marker (loop)")},
                             {{Literal::Symbol{"next"}}, tr("Next marker")}};
    for (const movie::Marker& marker : movie().score().markers())
        found.push_back({{marker.name}, QString::fromStdString(marker.name), icon(QStringLiteral("marker"))});
    return found;
}

Literal MarkerEditor::listedAs(const Literal& value) const
{
    const auto* name = value.as<std::string>();
    const movie::Marker* marker = name ? movie().score().markerNamed(*name) : nullptr;
    return marker ? Literal{marker->name} : value;
}

MenuEditor::Entry MarkerEditor::unlisted(const Literal& value) const
{
    if (const int* frame = value.as<int>(); frame && *frame > 0)
        return {value, tr("Frame %1").arg(*frame)};
    const auto* name = value.as<std::string>();
    if (!name || name->empty())
        return {value, name || value.isVoid() ? tr("None chosen") : standInText()};
    return {value, tr("%1 (missing)").arg(QString::fromStdString(*name)), icon(QStringLiteral("warning"))};
}

std::vector<MenuEditor::Entry> ControlEditor::entries() const
{
    std::vector<Entry> found;
    for (const movie::Control& control : movie().settings().controls)
        found.push_back({{control.name}, QString::fromStdString(control.name)});
    found.push_back({{std::string()}, tr("None")});
    return found;
}

Literal ControlEditor::listedAs(const Literal& value) const
{
    const auto* name = value.as<std::string>();
    const movie::Control* control = name ? movie::findControl(movie().settings().controls, *name) : nullptr;
    return control ? Literal{control->name} : value;
}

MenuEditor::Entry ControlEditor::unlisted(const Literal& value) const
{
    return {value, tr("%1 (missing)").arg(MenuEditor::unlisted(value).label), icon(QStringLiteral("warning"))};
}

std::vector<MenuEditor::Entry> AnimationEditor::entries() const
{
    std::vector<Entry> found{{{std::string()}, tr("None chosen")}};
    const auto list = [&found](const movie::Member* member) {
        if (!member || !member->as<movie::Clip>())
            return;
        for (const movie::Marker& marker : member->as<movie::Clip>()->score.markers()) {
            if (std::ranges::count(found, Literal{marker.name}, &Entry::value) == 0)
                found.push_back({{marker.name}, QString::fromStdString(marker.name), icon(QStringLiteral("marker"))});
        }
    };
    for (const SpanId id : document().selection().spans)
        list(movie().member(movie().span(id)->memberAt(document().frame())));
    if (found.size() == 1) {
        const movie::Movie whole = movie().whole();
        std::ranges::for_each(whole.members(), list);
    }
    return found;
}

bool AnimationEditor::isOutdated(const movie::Movie& before)
{
    return std::exchange(m_sprites, document().selection().spans) != document().selection().spans
           || MenuEditor::isOutdated(before);
}

std::vector<MenuEditor::Entry> InkEditor::entries() const
{
    std::vector<Entry> found;
    for (const InkName& name : inkNames())
        found.push_back({{static_cast<int>(name.ink)}, inkTitle(name.ink)});
    return found;
}

std::vector<MenuEditor::Entry> CursorEditor::entries() const
{
    std::vector<Entry> found{{{static_cast<int>(Cursor::Default)}, tr("Default")}};
    for (const CursorName& name : cursorNames)
        found.push_back({{static_cast<int>(name.cursor)}, cursorTitle(name)});
    return found;
}

} // namespace footlight::views
