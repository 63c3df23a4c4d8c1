#include "tests/support/Suite.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <memory>

namespace footlight::tests {

namespace {

std::map<QString, QObject* (*)()>& testClasses()
{
    static std::map<QString, QObject* (*)()> classes;
    return classes;
}

} // namespace

Registration::Registration(const QMetaObject& type, QObject* (*create)())
{
    testClasses()[QString::fromLatin1(type.className()).section(u':', -1)] = create;
}

} // namespace footlight::tests

int main(int argc, char** argv)
{
    // Tests neither open windows on the developer's desktop nor touch their settings or their speakers.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home.filePath("no-sound-server")));
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("FootlightTests"));

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& [name, create] : footlight::tests::testClasses()) {
        if (!wanted.isEmpty() && name != wanted)
            continue;
        const std::unique_ptr<QObject> test(create());
        failed += QTest::qExec(test.get(), arguments) != 0 ? 1 : 0;
        ++ran;
    }
    if (ran == 0)
        qCritical("There is no test class named %s.", qPrintable(wanted));
    return ran > 0 && failed == 0 ? 0 : 1;
}
