#include "views/form/KeyEditor.h"

#include "model/runtime/host/KeyNames.h"
#include "views/common/PanelParts.h"
#include "views/form/KeyTitles.h"
#include "views/player/InputReading.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace footlight::views {

KeyEditor::KeyEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
    , m_button(new QPushButton(this))
{
    m_button->setCheckable(true);
    m_button->setAutoDefault(false);
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_button->setToolTip(tr("Click, then press a key."));
    addControl(m_button, 1);
    connect(m_button, &QPushButton::clicked, this, [this] {
        m_button->setFocus();
        discardTyping();
    });

    auto* menu = new QMenu(this);
    for (const std::string& name : keysWithTitles())
        menu->addAction(keyTitle(name), this, [this, name] { enter(forEveryItem({name})); });
    addControl(menuButton(QStringLiteral("chevron-down"), tr("Choose a key by name"), menu, this), 0, tr("Menu"));
}

void KeyEditor::display()
{
    const std::string* key = commonValue() ? commonValue()->as<std::string>() : nullptr;
    const QString title = key ? keyTitle(*key) : standInText();
    m_button->setText(m_button->isChecked() ? tr("Press a key…") : plainMenuText(title));
}

bool KeyEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_button && m_button->isChecked()) {
        if (event->type() == QEvent::FocusOut) {
            m_button->setChecked(false);
            discardTyping();
        } else if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
            event->accept();
            if (event->type() == QEvent::KeyPress)
                take(*static_cast<QKeyEvent*>(event));
            return true;
        }
    }
    return PropertyEditor::eventFilter(watched, event);
}

void KeyEditor::take(const QKeyEvent& press)
{
    if (press.key() == Qt::Key_Escape) {
        m_button->setChecked(false);
        discardTyping();
        return;
    }
    // The player's own reading, so that the key is stored as a movie will meet it.
    if (const std::string name = runtime::nameOfKey(player::readKey(press).value_or(runtime::Key())); !name.empty()) {
        m_button->setChecked(false);
        enter(forEveryItem({name}));
        return;
    }
    emit problemChanged(tr("Movies cannot use that key. Press a letter, a digit, an arrow or Space."));
}

} // namespace footlight::views
