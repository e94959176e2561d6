<?php

$conf['app'] = '';
