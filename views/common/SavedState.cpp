#include "views/common/SavedState.h"

#include <QCryptographicHash>
#include <QSettings>

namespace footlight::views {

namespace {

QByteArray checksumOfState(const QByteArray& state)
{
    return QCryptographicHash::hash(state, QCryptographicHash::Sha1);
}

} // namespace

void storeState(const QString& key, const QByteArray& state)
{
    QSettings().setValue(key, QString::fromLatin1((checksumOfState(state) + state).toBase64()));
}

QByteArray storedState(const QString& key)
{
    const QByteArray bytes = QByteArray::fromBase64(QSettings().value(key).toString().toLatin1());
    const QByteArray state = bytes.mid(QCryptographicHash::hashLength(QCryptographicHash::Sha1));
    return bytes.startsWith(checksumOfState(state)) ? state : QByteArray();
}

} // namespace footlight::views
