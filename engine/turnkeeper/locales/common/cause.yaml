too-large:
  en: the file is too large for this disk, or for the limit on a file's size
  ru: файл слишком велик для этого диска или превышает ограничение на размер файла
disk-full:
  en: the disk is full
  ru: на диске нет места
quota:
  en: your share of the disk is used up
  ru: выделенное вам место на диске закончилось
denied:
  en: access is denied, or another program has the file open
  ru: нет доступа, или файл открыт в другой программе
not-a-folder:
  en: a file stands where a folder is needed
  ru: на месте нужной папки лежит файл
