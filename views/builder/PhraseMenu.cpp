#include "views/builder/PhraseMenu.h"

#include <QCoreApplication>
#include <QToolButton>

namespace footlight::views {

PhraseMenu::PhraseMenu(builder::Role role, bool isForFrame, QWidget* parent)
    : PhraseMenu([role](const builder::Phrase& phrase) { return phrase.role == role; }, isForFrame, parent)
{
}

PhraseMenu::PhraseMenu(const Filter& isOffered, bool isForFrame, QWidget* parent)
    : QMenu(parent)
{
    connect(
        this, &QMenu::aboutToShow, this, [this, isOffered, isForFrame] { fill(isOffered, isForFrame); },
        Qt::SingleShotConnection);
    // A choice may move the button from under the pointer while the menu has the mouse, and it would stay lit.
    connect(this, &QMenu::aboutToHide, this, [this] {
        for (QWidget* button : parentWidget()->window()->findChildren<QToolButton*>())
            button->setAttribute(Qt::WA_UnderMouse, false);
    });
}

void PhraseMenu::fill(const Filter& isOffered, bool isForFrame)
{
    std::string_view group;
    QMenu* menu = this;
    for (const builder::Phrase& phrase : builder::phrases()) {
        if (!isOffered(phrase))
            continue;
        // The conditions are few enough to see at once.
        if (phrase.group != group && phrase.role == builder::Role::Condition)
            addSeparator();
        else if (phrase.group != group)
            menu = addMenu(phraseText(phrase.group));
        group = phrase.group;
        QAction* action = menu->addAction(phraseText(phrase.title), this, [this, &phrase] { emit chosen(phrase); });
        action->setObjectName(QString::fromStdString(std::string(phrase.id)));
        action->setEnabled(!isForFrame || !phrase.needsSprite());
    }
}

QString phraseText(std::string_view text)
{
    return QCoreApplication::translate("Phrase", std::string(text).c_str());
}

} // namespace footlight::views
