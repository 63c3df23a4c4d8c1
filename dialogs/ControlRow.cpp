#include "dialogs/ControlRow.h"

#include "model/runtime/host/KeyNames.h"
#include "views/common/FlowLayout.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/form/KeyTitles.h"
#include "views/player/InputReading.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace footlight::dialogs {

ControlRow::ControlRow(const movie::Control& control, QWidget* parent)
    : QWidget(parent)
    , m_firstName(control.name)
    , m_name(new QLineEdit(QString::fromStdString(control.name), this))
    , m_keyButtons(new QWidget(this))
    , m_record(views::textButton(tr("Add Key"), QStringLiteral("addKey"), this))
{
    m_name->setObjectName(QStringLiteral("controlName"));
    m_name->setAccessibleName(tr("Name of the control"));
    m_name->setFixedWidth(fontMetrics().averageCharWidth() * 15);
    auto* keys = new views::FlowLayout(m_keyButtons);
    keys->setContentsMargins({});
    keys->setSpacing(4);
    m_record->setCheckable(true);
    m_record->setToolTip(tr("Click, then press a key. Click again to give up."));
    m_record->setFocusPolicy(Qt::StrongFocus);
    m_record->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Press a key…")) + 20);
    m_record->installEventFilter(this);
    QToolButton* remove
        = views::iconButton(QStringLiteral("delete"), tr("Remove this control"), QStringLiteral("removeControl"), this);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 5, 6, 5);
    row->addWidget(m_name);
    row->addWidget(m_keyButtons, 1, Qt::AlignVCenter);
    for (QToolButton* button : {m_record, makePadButton(), remove})
        row->addWidget(button);

    connect(m_name, &QLineEdit::textChanged, this, &ControlRow::changed);
    connect(remove, &QToolButton::clicked, this, &ControlRow::removalRequested);
    connect(m_record, &QToolButton::toggled, this, [this](bool isRecording) {
        m_record->setText(isRecording ? tr("Press a key…") : tr("Add Key"));
        if (isRecording)
            m_record->setFocus();
    });
    for (const std::string& key : control.keys)
        addKey(key);
}

movie::Control ControlRow::control() const
{
    return {m_name->text().simplified().toStdString(), m_keys};
}

void ControlRow::beginRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void ControlRow::paintEvent(QPaintEvent*)
{
    views::paintCard(*this);
}

bool ControlRow::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        m_record->setChecked(false);
    if (!m_record->isChecked() || (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        record(*static_cast<QKeyEvent*>(event));
    return true;
}

QToolButton* ControlRow::makePadButton()
{
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("padButtons"));
    for (const std::string_view each : runtime::padButtonNames)
        menu->addAction(views::keyTitle(std::string(each)), this, [this, each] { addKey(std::string(each)); });
    QToolButton* button = views::textButton(tr("Add Pad Button"), QStringLiteral("addPadButton"), this);
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(QPoint(0, button->height()))); });
    return button;
}

void ControlRow::addKey(const std::string& name)
{
    if (std::ranges::count(m_keys, name) > 0)
        return;
    m_keys.push_back(name);
    const QString title = views::keyTitle(name);
    auto* button = new QPushButton(views::icon(QStringLiteral("close")), views::plainMenuText(title), m_keyButtons);
    button->setObjectName(QString::fromStdString("key:" + name));
    button->setIconSize({12, 12});
    button->setLayoutDirection(Qt::RightToLeft);
    button->setAutoDefault(false);
    button->setFixedWidth(fontMetrics().horizontalAdvance(title) + 36);
    button->setAccessibleName(tr("Remove %1").arg(title));
    button->setToolTip(views::plainToolTip(button->accessibleName()));
    m_keyButtons->layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, button, name] {
        std::erase(m_keys, name);
        views::retire(button);
        emit changed();
    });
    emit changed();
}

void ControlRow::record(const QKeyEvent& press)
{
    // The player's own reading, so that the key is stored as a movie will meet it.
    const std::string name = runtime::nameOfKey(player::readKey(press).value_or(runtime::Key()));
    if (name.empty()) {
        emit keyRefused(tr("Movies cannot use that key. Press a letter, a digit, an arrow or Space."));
        return;
    }
    m_record->setChecked(false);
    addKey(name);
}

} // namespace footlight::dialogs
