<?php

$lang['app'] = 'The address of your copy of the Tussle app, if you have one. Cards link to it.';
