#include "dialogs/TransitionDialog.h"

#include "dialogs/SliderRow.h"
#include "dialogs/TransitionPreview.h"
#include "model/compose/TransitionTypes.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/CueEdits.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QRadioButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace footlight::dialogs {

namespace {

class RoomyRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 8);
    }
};

std::string transitionMemberName(int type)
{
    return compose::transitionType(type).name();
}

int transitionNumberOf(const QListWidgetItem* item)
{
    return item->data(Qt::UserRole).toInt();
}

} // namespace

TransitionDialog::TransitionDialog(views::Document& document, QWidget* parent)
    : CueDialog(document, {tr("Transition"), tr("Set Transition"), tr("Remove Transition")}, parent)
{
    setObjectName(QStringLiteral("transitionDialog"));
}

TransitionDialog::TransitionDialog(views::Document& document, media::MediaCache& media, Frame frame, QWidget* parent)
    : TransitionDialog(document, parent)
{
    setCell({transitionChannel, frame});
    setHeading(tr("Transition into %1").arg(framesOfCell()));
    const movie::Transition* present = movie::transitionAt(movie(), frame);
    layOut(present ? *present : movie::Transition{}, frame, media);
}

TransitionDialog::TransitionDialog(views::Document& document, media::MediaCache& media, const movie::Member& member,
                                   QWidget* parent)
    : TransitionDialog(document, parent)
{
    m_member = member.id;
    setHeading(tr("%1, wherever it is used").arg(views::memberTitle(movie(), m_member)));
    const std::vector<movie::MemberUse> uses = movie::usesOf(movie(), m_member);
    const movie::Span* first = uses.empty() ? nullptr : movie().span(uses.front().span);
    layOut(*member.as<movie::Transition>(),
           first && first->channel == transitionChannel ? std::optional(first->start) : std::nullopt, media);
}

void TransitionDialog::layOut(const movie::Transition& transition, std::optional<Frame> frame, media::MediaCache& media)
{
    m_preview = new TransitionPreview(movie(), frame, media, this);
    QLabel* note = views::noteLabel(QStringLiteral("dialogNote"), this);
    if (m_preview->showsMovie())
        note->setText(*frame > 1 ? tr("From frame %1 to frame %2").arg(*frame - 1).arg(*frame)
                                 : tr("From an empty stage"));
    else if (frame)
        note->setText(tr("Sample pictures, as this frame looks like the one before. Put a transition on the first "
                         "frame of a new scene."));
    else
        note->setText(tr("Sample pictures"));

    auto* previewColumn = new QVBoxLayout;
    previewColumn->setSpacing(6);
    previewColumn->addWidget(new QLabel(tr("Preview"), this));
    previewColumn->addWidget(m_preview);
    previewColumn->addWidget(note);
    previewColumn->addStretch(1);
    auto* top = new QHBoxLayout;
    top->addLayout(makeLists(transition.type), 1);
    top->addLayout(previewColumn);
    auto* body = new QVBoxLayout;
    body->addLayout(top, 1);
    body->addLayout(makeSettings(transition));
    setBody(body);

    connect(m_effects, &QListWidget::currentRowChanged, this, &TransitionDialog::showChoice);
    connect(m_effects, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_duration, &SliderRow::changed, this, &TransitionDialog::showChoice);
    connect(m_chunkSize, &SliderRow::changed, this, &TransitionDialog::showChoice);
    connect(m_changedArea, &QRadioButton::toggled, this, &TransitionDialog::showChoice);
    showChoice();
    m_effects->setFocus();
}

QLayout* TransitionDialog::makeLists(int type)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    const auto addList = [&](int column, const char* name, const QString& title, int characters) {
        auto* list = new QListWidget(this);
        list->setObjectName(name);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setItemDelegate(new RoomyRowDelegate(list));
        auto* label = new QLabel(title, this);
        label->setBuddy(list);
        list->setAccessibleName(QString(title).remove(u'&'));
        grid->addWidget(label, 0, column);
        grid->addWidget(list, 1, column);
        grid->setColumnMinimumWidth(column, fontMetrics().averageCharWidth() * characters);
        return list;
    };
    QListWidget* categories = addList(0, "categories", tr("&Category"), 16);
    categories->addItem(tr("All"));
    for (int index = 0; index < compose::transitionCategoryCount; ++index)
        categories->addItem(
            QString::fromStdString(compose::categoryName(static_cast<compose::TransitionCategory>(index))));

    m_effects = addList(1, "effects", tr("&Effect"), 36);
    for (const compose::TransitionType& each : compose::transitionTypes()) {
        auto* item = new QListWidgetItem(QString::fromStdString(each.name()), m_effects);
        item->setData(Qt::UserRole, each.number);
        item->setToolTip(tr("Transition type %1 in Lingo").arg(each.number));
    }
    m_effects->setCurrentRow(compose::transitionType(type).number - 1);
    m_effects->sortItems();

    connect(categories, &QListWidget::currentRowChanged, this, &TransitionDialog::showCategory);
    categories->setCurrentRow(static_cast<int>(compose::transitionType(type).category) + 1);
    return grid;
}

QLayout* TransitionDialog::makeSettings(const movie::Transition& transition)
{
    m_duration = new SliderRow(
        {"duration", tr("Duration in seconds"), tr("seconds"), 0, 5, movie::maxTransitionDuration / 1000.0, 0.05},
        transition.duration / 1000.0, this);
    m_chunkSize = new SliderRow(
        {"chunkSize", tr("Pixels that change at a time"), tr("px a step"), 1, 64, movie::maxChunkSize, 1, true},
        transition.chunkSize, this);
    auto* wholeStage = new QRadioButton(tr("The &whole stage"), this);
    m_changedArea = new QRadioButton(tr("&Only the area that changes"), this);
    m_changedArea->setObjectName(QStringLiteral("changeArea"));
    (transition.changeArea ? m_changedArea : wholeStage)->setChecked(true);
    auto* areas = new QHBoxLayout;
    areas->setSpacing(20);
    areas->addWidget(wholeStage);
    areas->addWidget(m_changedArea, 1);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(8);
    form->addRow(tr("&Duration"), m_duration);
    form->addRow(tr("&Smoothness"), m_chunkSize);
    form->addRow(tr("Affects"), areas);
    return form;
}

void TransitionDialog::showCategory(int row)
{
    QListWidgetItem* first = nullptr;
    for (int index = 0; index < m_effects->count(); ++index) {
        QListWidgetItem* item = m_effects->item(index);
        item->setHidden(row > 0
                        && static_cast<int>(compose::transitionType(transitionNumberOf(item)).category) != row - 1);
        if (!first && !item->isHidden())
            first = item;
    }
    if (m_effects->currentItem()->isHidden())
        m_effects->setCurrentItem(first);
    m_effects->scrollToItem(m_effects->currentItem());
}

void TransitionDialog::showChoice()
{
    m_preview->setTransition(chosen());
}

movie::Transition TransitionDialog::chosen() const
{
    return {.type = transitionNumberOf(m_effects->currentItem()),
            .duration = qRound(m_duration->value() * 1000),
            .chunkSize = qRound(m_chunkSize->value()),
            .changeArea = m_changedArea->isChecked()};
}

Result<movie::Movie> TransitionDialog::edited() const
{
    return m_member ? movie::setTransitionMember(movie(), m_member, chosen(), transitionMemberName)
                    : movie::setTransitionCue(movie(), cell().frame, chosen(), transitionMemberName);
}

} // namespace footlight::dialogs
