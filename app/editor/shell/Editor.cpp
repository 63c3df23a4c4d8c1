#include "app/editor/shell/Editor.h"

#include "app/editor/files/FileCommands.h"
#include "app/editor/shell/MainWindow.h"
#include "app/editor/theme/Theme.h"
#include "model/base/Translation.h"

#include <QApplication>

namespace footlight::app {

int runEditor(const QString& moviePath)
{
    QApplication::setApplicationDisplayName("Footlight");
    QApplication::setDesktopFileName("footlight");
    setTranslator([](std::string_view pattern) {
        return QCoreApplication::translate("", std::string(pattern).c_str()).toStdString();
    });
    applyTheme(savedTheme());
    MainWindow window;
    window.show();
    if (moviePath.isEmpty())
        window.showWelcome();
    else
        window.files().open(moviePath);
    window.files().offerRecovery();
    return QApplication::exec();
}

} // namespace footlight::app
